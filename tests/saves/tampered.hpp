// Makes well-formed saves with impossible contents.
#pragma once

#include <footwork/saves.hpp>
#include <functional>
#include <string>
#include <vector>

namespace footwork {

/// Lists a state with its integers changed by `edit`, which is given a path such as "bodies[1].box.x".
struct Tampered {
    using Edit = std::function<void(const std::string& path, std::int64_t& value)>;

    StateRef state;
    Edit edit;

    void write_state(StateWriter& field) const {
        Editor editor(field, edit);
        state.write(editor);
    }

    class Editor final : public StateWriter {
    public:
        Editor(StateWriter& out, const Edit& edit) : StateWriter(out.purpose()), out_(out), edit_(edit) {}

        void enter(std::string_view name, std::int64_t index) override {
            paths_.push_back(path_of(name) + (index < 0 ? "" : '[' + std::to_string(index) + ']'));
        }
        void leave() override { paths_.pop_back(); }
        void integer(std::string_view name, std::int64_t value) override {
            edit_(path_of(name), value);
            out_.integer(name, value);
        }
        void real(std::string_view name, double value) override { out_.real(name, value); }
        void text(std::string_view name, std::string_view value) override { out_.text(name, value); }

    private:
        std::string path_of(std::string_view name) const {
            return paths_.back() + (paths_.back().empty() || name.empty() ? "" : ".") + std::string(name);
        }

        StateWriter& out_;
        const Edit& edit_;
        std::vector<std::string> paths_{""};
    };
};

}  // namespace footwork
