// Many moves or casts in one call, on the host's threads.
#include "world/checks.hpp"
#include "world/short_sweep.hpp"

namespace footwork {
namespace detail {
namespace {

// A small move belongs to the band of 512 px that holds its corner, counted round in 32. All even bands
// go at once, then all odd ones: a band lies between any two of a round, and no small move reaches across.
constexpr int band_shift = 9;
constexpr int bands_a_round = 16;
constexpr int last_band = 2 * bands_a_round;  // the other moves, which go last
constexpr int small_extent = 128;

// Counted in the order of effect.
int band_at(int y) {
    const auto band = static_cast<unsigned>(y) >> band_shift;
    return static_cast<int>(band % 2 * bands_a_round + band / 2 % bands_a_round);
}

void require_one_result_each(std::size_t calls, std::size_t results, const char* argument) {
    if (calls == results && calls <= INT32_MAX) return;
    fail(ErrorCode::invalid_argument, std::string(argument) + " has room for " + std::to_string(results) +
                                          ", but the batch has " + std::to_string(calls));
}

class MoveBatch {
public:
    MoveBatch(World& world, WorldState& state, std::span<const BatchMove> moves,
              std::span<BatchResult> results, OnBlock on_block)
        : world_(world),
          state_(state),
          memory_(state.batch),
          moves_(moves),
          results_(results),
          options_{.on_block = on_block} {}
    MoveBatch(const MoveBatch&) = delete;
    MoveBatch& operator=(const MoveBatch&) = delete;
    ~MoveBatch() { share_blocks(nullptr); }

    // Checks every move and gives it to a task. The bands of a round cannot meet, so a task takes several
    // and goes through them together in the order of the list, which is the order of memory.
    void share_out(int workers) {
        tasks_a_round_ =
            static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(workers, 1, bands_a_round))));
        memory_.tasks.resize(last_band + 1);
        memory_.bands.resize(last_band + 1);
        for (BatchScratch::Task& task : memory_.tasks) task.moves.clear();
        for (BatchScratch::Band& band : memory_.bands) band.events.clear();
        const int task_bits = ~(bands_a_round - tasks_a_round_);
        memory_.move_of.resize(state_.bodies.records.size());
        memory_.starts.clear();
        const bool heard = state_.catalog->anyone_hears();
        for (std::uint32_t number = 0; number < moves_.size(); ++number) {
            const auto& [id, by] = moves_[number];
            const Body& body = state_.bodies.checked(id);
            require_range(by.x, "dx", -world_limits::move, world_limits::move);
            require_range(by.y, "dy", -world_limits::move, world_limits::move);
            const std::uint32_t earlier = std::exchange(memory_.move_of[id.index], number);
            if (earlier < number && moves_[earlier].body == id) {
                fail(ErrorCode::invalid_argument, "moves " + std::to_string(earlier) + " and " +
                                                      std::to_string(number) + " name the same body");
            }
            const Point whole{static_cast<int>(by.x), static_cast<int>(by.y)};
            if (whole.vec2() != by) state_.bodies.remainders.at(id.index);
            if (heard) memory_.starts.push_back(state_.bodies.place(id.index));
            memory_.tasks[static_cast<std::size_t>(band_of(body, whole) & task_bits)].moves.push_back(number);
        }
    }

    void make(const Executor& executor) {
        // An asked hook may read any part of the world, which must then stand still.
        const bool threaded = separable_ && executor.workers > 1 && !state_.catalog->anyone_asks();
        if (threaded) share_blocks(&block_lock_);
        for (const int first : {0, bands_a_round}) {
            const auto task = [this, first](int number) { run_task(first + number); };
            threaded ? executor(tasks_a_round_, task) : Executor()(tasks_a_round_, task);
        }
        share_blocks(nullptr);
        levels_.clear();
        run_task(last_band);
    }

    void tell(std::vector<Event>& events) {
        events.clear();
        for (const BatchScratch::Band& band : memory_.bands)
            events.insert(events.end(), band.events.begin(), band.events.end());
        if (memory_.starts.empty()) return;
        Herald::Turn turn(state_.herald);
        for (const Event& event : events) {
            state_.herald.queue(state_, {&event, 1}, memory_.starts[memory_.move_of[event.mover.index]],
                                state_.bodies.place(event.mover.index));
        }
        turn.tell(world_, state_, memory_.told);
        events.assign(memory_.told.begin(), memory_.told.end());
    }

private:
    int band_of(const Body& body, Point whole) {
        const Point reach{std::abs(whole.x) + 1, std::abs(whole.y) + 1};
        if (!body.is(Body::placed) || body.box.width + reach.x > small_extent ||
            body.box.height + reach.y > small_extent ||
            !state_.level(body.z).box.contains(body.box.grown(reach.x, reach.y))) {
            return last_band;
        }
        if (body.z != last_level_) note_level(body.z);
        separable_ = separable_ && Tier::tier_of(body.slot) == 0;
        return band_at(body.box.y);
    }

    void note_level(int z) {
        last_level_ = z;
        separable_ = separable_ && state_.level(z).bodies.first_tier().separable();
        if (separable_ && std::ranges::count(levels_, z) == 0) levels_.push_back(z);
    }

    void share_blocks(std::mutex* lock) {
        for (const int z : levels_) state_.level(z).bodies.first_tier().share_blocks(lock);
    }

    void run_task(int number) {
        BatchScratch::Task& task = memory_.tasks[static_cast<std::size_t>(number)];
        const bool slides = options_.on_block == OnBlock::slide;
        const Attempt attempt{world_, state_, task.scratch, slides ? nullptr : &options_,
                              slides ? Verb::slide : Verb::step};
        for (std::size_t place = 0; place < task.moves.size(); ++place) {
            prefetch(task.moves, place);
            const auto& [id, wanted] = moves_[task.moves[place]];
            const Point whole{static_cast<int>(wanted.x), static_cast<int>(wanted.y)};
            const int band = number == last_band ? last_band : band_at(state_.bodies.records[id.index].box.y);
            MoveResult result;
            if (whole.vec2() != wanted ? !try_fractions(attempt, id.index, wanted, result)
                                       : !try_short<false>(attempt, id.index, whole, result)) {
                make_untold(attempt, id, by(wanted), result);
            }
            results_[task.moves[place]] = {result.moved, result.blocked, result.blocked_x, result.blocked_y,
                                           result.left_level};
            for (const Event& event : result.events)
                memory_.bands[static_cast<std::size_t>(band)].events.push_back(event);
        }
    }

    [[gnu::noinline]] static bool try_fractions(const Attempt& attempt, std::uint32_t index, Vec2 wanted,
                                                MoveResult& result) {
        return try_short<false>(attempt, index, wanted, result);
    }

    void prefetch(const std::vector<std::uint32_t>& list, std::size_t place) const {
        constexpr std::size_t ahead = 8;
        if (place + 2 * ahead >= list.size()) return;
        hwy::Prefetch(&state_.bodies.records[moves_[list[place + 2 * ahead]].body.index]);
        const std::uint32_t index = moves_[list[place + ahead]].body.index;
        const Body& body = state_.bodies.records[index];
        if (body.is(Body::placed) && state_.level(body.z).bodies.first_tier().large())
            prefetch_for(state_, state_.level(body.z), index);
    }

    World& world_;
    WorldState& state_;
    BatchScratch& memory_;
    std::span<const BatchMove> moves_;
    std::span<BatchResult> results_;
    MoveOptions options_;
    bool separable_ = true;  // the index lets the bands of a round run at once
    int tasks_a_round_ = 1;
    int last_level_ = -1;
    SmallVector<int, 8> levels_;  // those of the small moves, while all are separable
    std::mutex block_lock_;
};

}  // namespace
}  // namespace detail

void World::move_each(std::span<const BatchMove> moves, std::span<BatchResult> results,
                      std::vector<Event>& events, const Executor& executor, OnBlock on_block) {
    state_->require_outside_hooks("given a batch");
    detail::require_one_result_each(moves.size(), results.size(), "results");
    if (on_block > OnBlock::bounce)
        fail(ErrorCode::invalid_argument, "on_block is not stop, slide or bounce");
    detail::MoveBatch batch(*this, *state_, moves, results, on_block);
    batch.share_out(executor.workers);
    batch.make(executor);
    batch.tell(events);
}

void World::cast_each(std::span<const BatchCast> casts, std::span<Hit> hits, const Executor& executor,
                      const CastFilter& filter) const {
    detail::require_one_result_each(casts.size(), hits.size(), "hits");
    constexpr std::size_t share = 256;
    executor(static_cast<int>((casts.size() + share - 1) / share), [&](int task) {
        const std::size_t first = static_cast<std::size_t>(task) * share;
        for (std::size_t i = first; i < std::min(first + share, casts.size()); ++i) {
            hits[i] = cast(casts[i].box, casts[i].z, casts[i].offset, filter);
        }
    });
}

}  // namespace footwork
