#include "apps/playground/window.hpp"

#include <SDL.h>
#include <fmt/core.h>
#include <stb_image.h>

#if __has_include(<backends/imgui_impl_sdl2.h>)  // its name from Dear ImGui 1.89.3 on
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace footwork::playground {
namespace {

template <class Resource>
std::shared_ptr<Resource> owned(Resource* resource, void (*destroy)(Resource*), std::string_view what) {
    if (resource == nullptr) fail(ErrorCode::io, fmt::format("cannot make {}: {}", what, SDL_GetError()));
    return {resource, destroy};
}

void set_style() {
    ImGui::StyleColorsLight();
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowBorderSize = 0;
    style.WindowPadding = {12, 9};
    style.FramePadding = {8, 3};
    style.ItemSpacing = {6, 5};
    style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = 3;
    style.GrabMinSize = 8;
    style.ScrollbarSize = 10;
    const auto set = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(colour));
    };
    set(palette::ink, {ImGuiCol_Text});
    set(palette::muted, {ImGuiCol_TextDisabled});
    set(white, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
    set(tint(palette::grid, 0.5), {ImGuiCol_FrameBg, ImGuiCol_Button});
    set(palette::grid, {ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_Border});
    set(tint(palette::sky, 0.3),
        {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_Header});
    set(tint(palette::sky, 0.5), {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive});
    set(palette::sky, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    set(palette::blue, {ImGuiCol_CheckMark});
}

void add_font(float density) {
    ImGuiIO& io = ImGui::GetIO();
    ImFontConfig config;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    std::error_code unreadable;
    if (std::filesystem::is_regular_file(FOOTWORK_FONT, unreadable)) {
        io.Fonts->AddFontFromFileTTF(FOOTWORK_FONT, 15 * density, &config);
    } else {
        config.SizePixels = 13 * density;
        io.Fonts->AddFontDefault(&config);
    }
    io.FontGlobalScale = 1 / density;
}

}  // namespace

Window::Window(int width, int height, bool on_display) {
    if (on_display) {
        open_on_display(width, height);
    } else {
        surface_ = owned(SDL_CreateRGBSurfaceWithFormat(0, 2 * width, 2 * height, 32, SDL_PIXELFORMAT_RGB888),
                         SDL_FreeSurface, "the picture");
        renderer_ = owned(SDL_CreateSoftwareRenderer(surface_.get()), SDL_DestroyRenderer, "a renderer");
    }
    SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_BLEND);

    context_ = {ImGui::CreateContext(), ImGui::DestroyContext};
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
    set_style();
    SDL_RendererInfo renderer{};
    SDL_GetRendererInfo(renderer_.get(), &renderer);
    // SDL's software renderer cannot draw the thin fringes that smooth an edge.
    const bool smooth = (renderer.flags & SDL_RENDERER_SOFTWARE) == 0;
    ImGui::GetStyle().AntiAliasedFill = ImGui::GetStyle().AntiAliasedLines = smooth;
    add_font(density_);
    unsigned char* rgba = nullptr;
    io.Fonts->GetTexDataAsRGBA32(&rgba, &width, &height);
    font_ = make_texture(rgba, width, height);
    if (smooth) SDL_SetTextureScaleMode(font_.pixels.get(), SDL_ScaleModeLinear);
    io.Fonts->SetTexID(reinterpret_cast<ImTextureID>(font_.pixels.get()));
    // This form has the same signature in every release, and uses nothing of OpenGL.
    if (window_) ImGui_ImplSDL2_InitForOpenGL(window_.get(), nullptr);
}

void Window::open_on_display(int width, int height) {
    SDL_SetMainReady();
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    sdl_ = {nullptr, [](void*) { SDL_Quit(); }};
    const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
    if (!started || driver == "dummy" || driver == "offscreen") {
        fail(ErrorCode::io,
             "there is no display to open a window on. To record without one, add --ticks N "
             "and --screenshot FILE or --gif FILE");
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // the keyboard serves if this fails
    window_ =
        owned(SDL_CreateWindow("Footwork", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                               SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN),
              SDL_DestroyWindow, "a window");
    SDL_SetWindowMinimumSize(window_.get(), 800, 320);
    renderer_ = owned(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC), SDL_DestroyRenderer,
                      "a renderer");
    int pixels = width;
    SDL_GetRendererOutputSize(renderer_.get(), &pixels, nullptr);
    density_ = static_cast<float>(pixels) / static_cast<float>(width);
}

Window::~Window() {
    if (window_) ImGui_ImplSDL2_Shutdown();
}

bool Window::poll(SDL_Event& event) {
    if (SDL_PollEvent(&event) == 0) return false;
    ImGui_ImplSDL2_ProcessEvent(&event);
    return true;
}

void Window::begin_frame() {
    ImGuiIO& io = ImGui::GetIO();
    if (window_) {
        ImGui_ImplSDL2_NewFrame();
        int pixels = 0;
        SDL_GetRendererOutputSize(renderer_.get(), &pixels, nullptr);
        if (pixels > 0 && io.DisplaySize.x > 0) density_ = static_cast<float>(pixels) / io.DisplaySize.x;
    }
    io.DisplayFramebufferScale = {density_, density_};
    ImGui::NewFrame();
}

void Window::stamp(std::vector<Stamp> stamps) {
    stamps_ = std::move(stamps);
    ImGui::GetBackgroundDrawList()->AddCallback([](const ImDrawList*, const ImDrawCmd*) {}, nullptr);
}

// These are not triangles like the rest, since SDL's software renderer misplaces a flipped triangle's pixels.
void Window::draw_stamps() const {
    SDL_RenderSetScale(renderer_.get(), 1, 1);
    const auto pixel = [&](double at) {
        return static_cast<int>(std::clamp(std::floor(at * density_ + 0.51), -1e6, 1e6));
    };
    for (const auto& [texture, source, area, clockwise, flip_x, flip_y, colour] : stamps_) {
        const SDL_Rect from{source.x, source.y, source.width, source.height};
        const SDL_Rect to{pixel(area.x), pixel(area.y), pixel(area.x + area.width) - pixel(area.x),
                          pixel(area.y + area.height) - pixel(area.y)};
        const int flips = (flip_x ? SDL_FLIP_HORIZONTAL : 0) | (flip_y ? SDL_FLIP_VERTICAL : 0);
        SDL_SetTextureColorMod(texture->pixels.get(), colour.red, colour.green, colour.blue);
        SDL_SetTextureAlphaMod(texture->pixels.get(), colour.alpha);
        SDL_RenderCopyEx(renderer_.get(), texture->pixels.get(), &from, &to, clockwise, nullptr,
                         static_cast<SDL_RendererFlip>(flips));
    }
    SDL_RenderSetScale(renderer_.get(), density_, density_);
}

void Window::end_frame() {
    ImGui::Render();
    SDL_Renderer* renderer = renderer_.get();
    SDL_RenderSetScale(renderer, density_, density_);
    SDL_RenderSetClipRect(renderer, nullptr);
    SDL_SetRenderDrawColor(renderer, palette::paper.red, palette::paper.green, palette::paper.blue, 255);
    SDL_RenderClear(renderer);
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int index = 0; index < data.CmdListsCount; ++index) {
        const ImDrawList& list = *data.CmdLists[index];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            if (command.UserCallback != nullptr) draw_stamps();
            const ImVec4 edges = command.ClipRect;
            const SDL_Rect clip{static_cast<int>(edges.x), static_cast<int>(edges.y),
                                static_cast<int>(edges.z - edges.x), static_cast<int>(edges.w - edges.y)};
            if (clip.w <= 0 || clip.h <= 0 || command.ElemCount == 0) continue;
            SDL_RenderSetClipRect(renderer, &clip);
            const ImDrawVert& first = list.VtxBuffer[static_cast<int>(command.VtxOffset)];
            constexpr int stride = sizeof(ImDrawVert);
            // SDL checks every vertex that it is given, and 16-bit indices reach no further than this.
            const int vertices = std::min(list.VtxBuffer.Size - static_cast<int>(command.VtxOffset), 1 << 16);
            SDL_RenderGeometryRaw(renderer, reinterpret_cast<SDL_Texture*>(command.GetTexID()), &first.pos.x,
                                  stride, reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x,
                                  stride, vertices, list.IdxBuffer.Data + command.IdxOffset,
                                  static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
        }
    }
    SDL_RenderFlush(renderer);
}

void Window::present() {
    SDL_RenderPresent(renderer_.get());
    SDL_ShowWindow(window_.get());
    SDL_Delay(1);  // where there is no refresh to wait for, as when minimised
}

Frame Window::capture() const {
    Frame frame{surface_->w / 2, surface_->h / 2};
    frame.pixels.reserve(static_cast<std::size_t>(frame.width) * frame.height);
    const std::ptrdiff_t pitch = surface_->pitch / 4;
    for (int y = 0; y < frame.height; ++y) {
        const std::uint32_t* pixel = static_cast<const std::uint32_t*>(surface_->pixels) + 2 * pitch * y;
        for (int x = 0; x < frame.width; ++x, pixel += 2) {
            const auto mean = [&](std::uint32_t mask) {
                return ((pixel[0] & mask) + (pixel[1] & mask) + (pixel[pitch] & mask) +
                        (pixel[pitch + 1] & mask)) /
                           4 &
                       mask;
            };
            frame.pixels.push_back(mean(0xFF00FF) | mean(0x00FF00));
        }
    }
    return frame;
}

Texture Window::load_texture(std::string_view bytes) const {
    constexpr int longest_side = 16'384;
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(data, size, &width, &height, nullptr) != 0 &&
        std::max(width, height) > longest_side)
        fail(ErrorCode::limit, fmt::format("it is over {} pixels a side", longest_side));
    const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
        stbi_load_from_memory(data, size, &width, &height, nullptr, 4), stbi_image_free);
    if (!rgba) fail(ErrorCode::bad_file, "it is damaged, or not a PNG, JPEG, GIF, BMP or TGA image");
    return make_texture(rgba.get(), width, height);
}

Texture Window::make_texture(const unsigned char* rgba, int width, int height) const {
    Texture texture{owned(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                            width, height),
                          SDL_DestroyTexture, "a texture"),
                    {width, height}};
    SDL_UpdateTexture(texture.pixels.get(), nullptr, rgba, 4 * width);
    SDL_SetTextureBlendMode(texture.pixels.get(), SDL_BLENDMODE_BLEND);
    return texture;
}

}  // namespace footwork::playground
