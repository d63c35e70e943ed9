// Between a state and the fields of a part.
#include <footwork/geometry/error.hpp>
#include <footwork/saves.hpp>

namespace footwork {
namespace {

constexpr unsigned bits_a_byte = 7;
constexpr unsigned more_follows = 1U << bits_a_byte;

class FieldRecorder final : public StateWriter {
public:
    explicit FieldRecorder(Save::Fields& fields) : StateWriter(Purpose::save), fields_(fields) {}

    void enter(std::string_view /*name*/, std::int64_t /*index*/) override {}
    void leave() override {}
    void integer(std::string_view /*name*/, std::int64_t value) override {
        auto zigzag = static_cast<std::uint64_t>(value) << 1U ^ static_cast<std::uint64_t>(value >> 63);
        for (; zigzag >= more_follows; zigzag >>= bits_a_byte) {
            fields_.integers.push_back(static_cast<std::uint8_t>(zigzag | more_follows));
        }
        fields_.integers.push_back(static_cast<std::uint8_t>(zigzag));
    }
    void real(std::string_view /*name*/, double value) override { fields_.reals.push_back(value); }
    void text(std::string_view name, std::string_view value) override {
        count(name, value.size());
        fields_.text.insert(fields_.text.end(), value.begin(), value.end());
    }

private:
    Save::Fields& fields_;
};

class FieldPlayer final : public StateReader {
public:
    explicit FieldPlayer(const Save::Fields& fields)
        : integers_(fields.integers), reals_(fields.reals), text_(fields.text) {}

    std::int64_t integer(std::string_view name) override {
        std::uint64_t zigzag = 0;
        for (unsigned shift = 0;; shift += bits_a_byte) {
            const std::uint64_t byte = take(integers_, 1, name)[0];
            if (shift == 63) require(byte <= 1, name);
            zigzag |= (byte % more_follows) << shift;
            if (byte < more_follows) return static_cast<std::int64_t>(zigzag >> 1U ^ (0 - (zigzag & 1U)));
        }
    }
    double real(std::string_view name) override { return take(reals_, 1, name)[0]; }
    std::string text(std::string_view name) override {
        const auto letters = take(text_, count(name), name);
        return {letters.begin(), letters.end()};
    }
    std::size_t remaining() const override { return integers_.size() + reals_.size() + text_.size(); }

private:
    template <class T>
    static std::span<const T> take(std::span<const T>& from, std::size_t items, std::string_view name) {
        if (items > from.size()) {
            fail(ErrorCode::bad_file,
                 "it ends before the field \"" + std::string(name) + "\": is it of this type?");
        }
        return std::exchange(from, from.subspan(items)).first(items);
    }

    std::span<const std::uint8_t> integers_;
    std::span<const double> reals_;
    std::span<const std::uint8_t> text_;
};

/// Runs `job`, and puts `where` before the message of any Error. If `fault` is given, it replaces the code
/// of a misuse: a size of 0 in a save is the file's fault and not the caller's.
template <class Job>
void naming_errors([[maybe_unused]] const std::string& where, [[maybe_unused]] std::optional<ErrorCode> fault,
                   Job job) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
        job();
    } catch (const Error& error) {
        const ErrorCode code = error.code();
        const bool misuse = code == ErrorCode::invalid_argument || code == ErrorCode::stale_handle ||
                            code == ErrorCode::out_of_range || code == ErrorCode::limit;
        fail(misuse ? fault.value_or(code) : code, printable(where) + ": " + error.what());
    }
#else
    job();
#endif
}

}  // namespace

void Save::add(const std::string& name, StateRef state) {
    Fields fields;
    FieldRecorder recorder(fields);
    naming_errors("cannot save \"" + name + '"', {}, [&] { state.write(recorder); });
    parts_[name] = std::move(fields);
}

std::vector<std::string> Save::names() const {
    std::vector<std::string> sorted;
    sorted.reserve(parts_.size());
    for (const auto& [name, fields] : parts_) sorted.push_back(name);
    return sorted;
}

void Save::restore(std::span<const RestoreTarget> targets) const {
    std::vector<std::function<void()>> commits;
    for (const RestoreTarget& target : targets) {
        naming_errors(source_ + ": part \"" + target.name_ + '"', ErrorCode::bad_file, [&] {
            const auto part = parts_.find(target.name_);
            if (part == parts_.end()) fail(ErrorCode::not_found, "there is no such part");
            FieldPlayer player(part->second);
            commits.push_back(target.prepare_(player));
            if (player.remaining() != 0)
                fail(ErrorCode::bad_file, "it has fields left over: is it of this type?");
        });
    }
    for (const auto& commit : commits) commit();
}

}  // namespace footwork
