// The quest in a window. The arrows run, Space jumps, S saves, L loads and R starts again.
#include <SDL.h>

#include <cstdio>
#include <footwork/compass.hpp>
#include <footwork/saves.hpp>
#include <string>

#include "quest.hpp"

namespace {

SDL_Rect rect_of(const fw::Box& box) { return {box.x, box.y, box.width, box.height}; }

template <class Resource>
Resource* checked(Resource* resource) {
    if (resource == nullptr) fw::fail(fw::ErrorCode::io, SDL_GetError());
    return resource;
}

class Game {
public:
    explicit Game(const std::string& path) : map_(fw::load_map(path)), quest_(map_) {
        window_ = checked(SDL_CreateWindow("Quest", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 960, 576,
                                           SDL_WINDOW_RESIZABLE));
        renderer_ = checked(SDL_CreateRenderer(window_, -1, SDL_RENDERER_PRESENTVSYNC));
        SDL_RenderSetLogicalSize(renderer_, quest_.camera.view().width, quest_.camera.view().height);
        SDL_Surface* image = checked(SDL_LoadBMP(tileset().image.c_str()));
        tiles_ = checked(SDL_CreateTextureFromSurface(renderer_, image));
        SDL_FreeSurface(image);
        ground_ = fw::sprites_of(map_, map_.levels[0], map_.levels[0].layers.at(0));

        compass_.set_radar({0, 160}, 1);
        compass_.add_provider("bodies", [this](fw::Compass& to) { quest_.marks.offer(to, quest_.world, 0); });
    }

    void run() {
        fw::TickClock clock(40);
        for (Uint32 last = SDL_GetTicks();; SDL_Delay(1)) {
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
                if (event.type == SDL_QUIT ||
                    (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
                    return;
                if (event.type == SDL_KEYDOWN) press(event.key.keysym.sym);
            }
            const Uint8* keys = SDL_GetKeyboardState(nullptr);
            const fw::PlatformerInput input{.x = keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT],
                                            .jump = keys[SDL_SCANCODE_SPACE] != 0};
            const Uint32 now = SDL_GetTicks();
            for (int ticks = clock.advance((now - last) / 1000.0); ticks > 0; --ticks)
                quest_.tick(input, paths_);
            last = now;
            draw();
        }
    }

private:
    const fw::Tileset& tileset() const { return map_.tilesets.at(0); }

    void press(SDL_Keycode key) {
        try {
            if (key == SDLK_r) quest_ = Quest(map_);
            if (key == SDLK_l) fw::Save::read("quest.save").restore({{"quest", quest_}});
            if (key == SDLK_s) {
                fw::Save save;
                save.add("quest", quest_);
                save.write("quest.save");
            }
        } catch (const fw::Error& error) {
            std::fprintf(stderr, "quest: %s\n", fw::printable(error.what()).c_str());  // and play on
        }
    }

    void draw_tile(int tile, const fw::Box& on_screen) {
        const SDL_Rect from = rect_of(tileset().source_of(tile));
        const SDL_Rect to = rect_of(on_screen);
        SDL_RenderCopy(renderer_, tiles_, &from, &to);
    }

    void draw() {
        const fw::World& world = quest_.world;
        const fw::Camera& camera = quest_.camera;
        SDL_SetRenderDrawColor(renderer_, 250, 248, 243, 255);
        SDL_RenderClear(renderer_);
        for (const fw::Sprite& sprite : ground_)
            draw_tile(sprite.tile.id, camera.to_screen(sprite.bounds().rounded()));
        camera.visible(world, seen_, {.tiles = false, .areas = false});
        for (const fw::Thing thing : seen_)
            draw_tile(static_cast<int>(world.user(thing)), camera.to_screen(world.box(*thing.body())));
        draw_compass({296, 24}, 18);
        SDL_RenderPresent(renderer_);

        const std::string title = std::to_string(quest_.score) + " coins, " + std::to_string(quest_.hearts) +
                                  " hearts. " +
                                  (quest_.won()    ? "The gem is yours!"
                                   : quest_.over() ? "R starts again."
                                                   : "S saves, L loads.");
        if (title != SDL_GetWindowTitle(window_)) SDL_SetWindowTitle(window_, title.c_str());
    }

    // The hero is in the middle. What is out of range stays on the rim, and so shows the way.
    void draw_compass(fw::Point centre, int radius) {
        fw::compass::Viewer viewer = fw::compass::viewer_of(quest_.world, quest_.hero.body());
        viewer.yaw = 0;
        compass_.set_viewer(viewer);
        compass_.gather();
        const SDL_Rect plate = rect_of(fw::Box{centre.x, centre.y, 0, 0}.grown(radius + 4, radius + 4));
        SDL_SetRenderDrawColor(renderer_, 226, 223, 215, 255);
        SDL_RenderFillRect(renderer_, &plate);
        const auto blip = [&](fw::BodyId body, fw::Vec2 on_disc) {
            const fw::Vec2 at = centre.vec2() + on_disc * radius;
            draw_tile(static_cast<int>(quest_.world.user(body)),
                      fw::Rect{at.x - 4, at.y - 4, 8, 8}.rounded());
        };
        blip(quest_.hero.body(), {});
        for (std::size_t index = 0; index < compass_.count(); ++index)
            blip(fw::BodyId::from_bits(compass_.at(index).user), compass_.radar_point(index));
    }

    fw::Map map_;
    Quest quest_;
    fw::Pathfinder paths_;
    fw::Compass compass_;
    std::vector<fw::Sprite> ground_;
    std::vector<fw::Thing> seen_;
    SDL_Window* window_ = nullptr;
    SDL_Renderer* renderer_ = nullptr;
    SDL_Texture* tiles_ = nullptr;
};

}  // namespace

int main(int argc, char** argv) {
    int status = 0;
    try {
        if (SDL_Init(SDL_INIT_VIDEO) != 0) fw::fail(fw::ErrorCode::io, SDL_GetError());
        Game(argc > 1 ? argv[1] : QUEST_MAP).run();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "quest: %s\n", fw::printable(error.what()).c_str());
        status = 1;
    }
    SDL_Quit();
    return status;
}
