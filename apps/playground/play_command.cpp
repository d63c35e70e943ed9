// footwork play, as the playground's own program runs it: in a window, or into a recording.
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <footwork/characters/clock.hpp>
#include <optional>

#include "apps/cli/play_options.hpp"
#include "apps/playground/input.hpp"
#include "apps/playground/stopwatch.hpp"
#include "apps/playground/window.hpp"

namespace footwork::playground {
namespace {

class PlayCommand final : public cli::Command {
public:
    std::vector<cli::Flag> flags() override { return options_.flags(); }

    int run() override {
        if (options_.side_on && options_.top_down)
            fail(ErrorCode::invalid_argument, "give --platformer or --top-down, not both");
        if (!options_.gif.empty() && !options_.scripted)
            fail(ErrorCode::invalid_argument, "--gif needs --ticks N, the length to record");
        const bool recording = !options_.gif.empty() || !options_.screenshot.empty();
        Window window(options_.width, options_.height, !recording);
        Playground playground(options_, window);
        if (recording) {
            record(window, playground);
        } else {
            play(window, playground);
        }
        fmt::print("{}\nA tick took {:.2f} ms, and drawing a frame {:.2f} ms.\n", playground.summary(),
                   ticking_.mean_seconds() * 1e3, drawing_.mean_seconds() * 1e3);
        return 0;
    }

private:
    void tick(Playground& playground, const Controls& controls) {
        ticking_.time([&] { playground.tick(controls); });
    }

    void draw(Window& window, Playground& playground) {
        drawing_.time([&] {
            window.begin_frame();
            playground.draw();
            window.end_frame();
        });
    }

    void play(Window& window, Playground& playground) {
        // A scene that cannot keep up slows down, instead of running ever more ticks a frame.
        TickClock clock(ticks_per_second, 0.1);
        Input input;
        auto last = std::chrono::steady_clock::now();
        int ticks_left = options_.ticks;
        for (bool open = true; open && (!options_.scripted || ticks_left > 0);) {
            open = input.read(playground);
            const auto now = std::chrono::steady_clock::now();
            const double seconds = std::chrono::duration<double>(now - std::exchange(last, now)).count();
            for (int due = playground.ticks_to_run(clock.advance(seconds)); due > 0; --due) {
                const Controls controls = input.take_controls(playground.view());
                if (options_.scripted && ticks_left-- <= 0) break;
                tick(playground, options_.scripted ? playground.stage().script() : controls);
            }
            playground.follow(seconds, clock.fraction());
            draw(window, playground);
            window.present();
        }
    }

    void record(Window& window, Playground& playground) {
        constexpr int ticks_per_frame =
            2;  // a GIF counts hundredths of a second, and a tick is two and a half
        std::optional<GifWriter> gif;
        if (!options_.gif.empty()) gif.emplace(options_.width, options_.height);
        playground.follow(0, 1);
        draw(window, playground);  // widgets find their places in their first frame
        for (int done = 0; done <= options_.ticks; ++done) {
            if (done > 0) tick(playground, playground.stage().script());
            playground.follow(1.0 / ticks_per_second, 1);
            const bool in_gif = gif && done % ticks_per_frame == 0;
            if (in_gif || done == options_.ticks) draw(window, playground);
            if (in_gif) gif->add(window.capture(), 100 * ticks_per_frame / ticks_per_second);
        }
        if (gif) gif->write(options_.gif);
        if (!options_.screenshot.empty()) write_png(window.capture(), options_.screenshot);
    }

    cli::PlayOptions options_;
    Stopwatch ticking_;
    Stopwatch drawing_;
};

const cli::Registration<PlayCommand> play_command("play", cli::PlayOptions::summary);

}  // namespace
}  // namespace footwork::playground
