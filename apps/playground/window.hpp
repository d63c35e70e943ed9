// Where frames go: a window, or an image in memory. It owns SDL's renderer and Dear ImGui's context.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "apps/playground/painter.hpp"
#include "apps/playground/recording.hpp"

struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;
union SDL_Event;

namespace footwork::playground {

/// It must not outlive its window.
struct Texture {
    std::shared_ptr<SDL_Texture> pixels;
    Point size;
};

/// A part of a texture, placed on the screen. It is flipped first, and then turned round its middle.
struct Stamp {
    const Texture* texture = nullptr;
    Box source = {};
    Rect area = {};
    double clockwise = 0;  ///< Degrees.
    bool flip_x = false;
    bool flip_y = false;
    Colour colour = white;
};

class Window {
public:
    /// `on_display` opens a window, and fails if there is no display. Otherwise none is needed.
    Window(int width, int height, bool on_display);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// The next event, which the widgets have seen already. False when there is none.
    static bool poll(SDL_Event& event);
    void begin_frame();
    /// Draws them over what has been painted so far. At most once a frame.
    void stamp(std::vector<Stamp> stamps);
    /// Draws all that was asked for since begin_frame.
    void end_frame();
    /// Shows that frame, and waits for the display's next refresh.
    void present();
    /// That frame, of a window that is not on a display.
    Frame capture() const;

    /// A PNG, JPEG, GIF, BMP or TGA image. Fails, giving the cause, if it cannot be used.
    Texture load_texture(std::string_view bytes) const;

private:
    void open_on_display(int width, int height);
    void draw_stamps() const;
    Texture make_texture(const unsigned char* rgba, int width, int height) const;

    std::shared_ptr<void> sdl_;
    std::shared_ptr<SDL_Window> window_;
    std::shared_ptr<SDL_Surface> surface_;
    std::shared_ptr<SDL_Renderer> renderer_;
    Texture font_;
    std::vector<Stamp> stamps_;
    std::shared_ptr<ImGuiContext> context_;
    float density_ = 2;  // the display's pixels for each of ours; a recording is drawn double and halved
};

}  // namespace footwork::playground
