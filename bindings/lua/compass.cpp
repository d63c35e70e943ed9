// The compass, its strip and its arrows. Marks are counted from 1.
#include "bindings/common/compass.hpp"

#include "bindings/lua/module.hpp"

namespace footwork::lua {

FOOTWORK_CLASS(Compass, "Compass");
FOOTWORK_CLASS(compass::Strip, "Strip");

/// A mark's index in C++.
struct MarkNumber {
    std::size_t index = 0;
};
template <>
struct Convert<MarkNumber> {
    static void read(Call& call, int index, MarkNumber& number, const Where& where) {
        number.index = static_cast<std::size_t>(read_whole(call, index, 1, INT32_MAX, where) - 1);
    }
    static std::string type(Annotations&) { return "integer"; }
};

void add_compass(Module& module) {
    using compass::Mark;
    module.function("heading", "dx dz",
                    "The heading of an offset, in radians: 0 faces -z, and left is positive.",
                    compass::heading);
    module.function("octant", "dx dz", "Which of N, NW, W, SW, S, SE, E and NE an offset lies toward.",
                    [](double dx, double dz) { return compass::octant_name(compass::octant(dx, dz)); });
    module.function("edge_arrow", "x y screen_width screen_height margin?",
                    "The arrow for a point that is off the screen; nil for one on it.", compass::edge_arrow);
    module.function("compass", "", "Makes a compass.", [] { return Compass(); });
    const auto method = module.methods<Compass>();
    method("add_provider", "name provider", "Adds or replaces a function that offers marks at each gather.",
           &Compass::add_provider);
    method("remove_provider", "name", "False if there was none of that name.", &Compass::remove_provider);
    method("set_viewer", "viewer", "Says who is looking.", &Compass::set_viewer);
    method("follow_viewer", "source", "Asks a function who is looking, at every query.",
           &Compass::follow_viewer);
    method("set_cap", "cap", "How many marks a frame keeps.", &Compass::set_cap);
    method("set_radar", "ranges from_tier?",
           "The radar's range for each tier from 0, and the least tier that it shows.",
           [](Compass& self, std::vector<double> ranges, std::optional<int> tier) {
               tier ? self.set_radar(std::move(ranges), *tier) : self.set_radar(std::move(ranges));
           });
    method("gather", "", "Makes a frame from every provider.", &Compass::gather);
    method("begin_frame", "", "Starts a frame by hand.", &Compass::begin);
    method("end_frame", "", "Ends a frame made by hand.", &Compass::end);
    method("mark", "mark", "Offers a mark to the open frame or capture.",
           [](Compass& self, const Mark& mark) { self.mark(mark); });
    method("capture", "name?", "What one provider marks, or all of them, leaving the frame alone.",
           [](Compass& self, std::optional<std::string_view> name) {
               return name ? self.capture(*name) : self.capture();
           });
    method("marks", "", "The frame: tracked marks, then notes, then the rest.",
           [](const Compass& self) { return std::vector(self.marks().begin(), self.marks().end()); });
    method("tracked", "", "The number of the first tracked mark.", [](const Compass& self) {
        return self.tracked() < 0 ? std::nullopt : std::optional(self.tracked() + 1);
    });
    method("bearing", "number", "Radians from the viewer's facing to a mark; left is positive.",
           [](const Compass& self, MarkNumber mark) { return self.bearing(mark.index); });
    method("distance", "number", "From the viewer to a mark.",
           [](const Compass& self, MarkNumber mark) { return self.distance(mark.index); });
    method("bearing_to", "x z", "Radians from the viewer's facing to a point.", &Compass::bearing_to);
    method("distance_to", "x z", "From the viewer to a point.", &Compass::distance_to);
    method("radar_range", "", "How far the viewer's radar reaches; 0 without one.", &Compass::radar_range);
    method("radar_point", "number", "A mark's place on the unit disc, with y down, and whether it is a blip.",
           [](const Compass& self, MarkNumber mark) {
               return std::pair{self.radar_point(mark.index), self.radar_has(mark.index)};
           });

    module.function("strip", "def?", "Makes the layout of a compass strip.",
                    [](compass::StripDef def) { return compass::Strip(std::move(def)); });
    module.methods<compass::Strip>()("layout", "compass",
                                     "The marks and the ticks that show, in screen pixels.",
                                     [](compass::Strip& strip, const Compass& of) {
                                         strip.layout(of);
                                         std::pair shown{strip.marks(), strip.ticks()};
                                         for (compass::StripMark& mark : shown.first) ++mark.index;
                                         return shown;
                                     });
}

}  // namespace footwork::lua
