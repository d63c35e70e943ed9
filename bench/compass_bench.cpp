// A whole frame with no cap: gather, lay out the strip, and place every blip.
#include <footwork/compass.hpp>

#include "bench/harness.hpp"
#include "tests/support/allocations.hpp"

namespace footwork::bench {
namespace {

class Hud {
public:
    explicit Hud(int count) {
        Random random(3);
        std::vector<compass::Mark> places;
        places.reserve(count);
        for (int i = 0; i < count; ++i) {
            places.push_back({.x = random.unit() * 2000 - 1000,
                              .z = random.unit() * 2000 - 1000,
                              .tier = random.between(1, 4),
                              .priority = static_cast<compass::Priority>(random.below(3)),
                              .label = "a place with a long name, number " + std::to_string(i)});
        }
        compass_.add_provider("places", [places](Compass& compass) {
            for (const compass::Mark& place : places) compass.mark(place);
        });
        compass_.set_cap(count);
        compass_.set_radar({600});
    }

    void frame() {
        compass_.set_viewer({.yaw = yaw_ += 0.1});
        compass_.gather();
        strip_.layout(compass_);
        for (std::size_t i = 0; i < compass_.count(); ++i) {
            if (compass_.radar_has(i)) keep(compass_.radar_point(i));
        }
    }

    std::size_t count() const { return compass_.count(); }

private:
    Compass compass_;
    compass::Strip strip_;
    double yaw_ = 0;
};

const Workload compass_workload("compass", [](Run& run) {
    Hud small(10'000);
    Hud large(100'000);
    small.frame();
    run.check(small.count() == 10'000, "every mark is kept");
    const AllocationCounter allocations;
    for (int frame = 0; frame < 10; ++frame) small.frame();
    const auto allocated = static_cast<double>(allocations.count());

    const double each = run.compare({"footwork", 10'000, [&] { small.frame(); }}, {});
    const double each_of_many =
        run.compare({"footwork", 100'000, [&] { large.frame(); }}, {}, {"compass 100,000"});
    run.limit("time a mark at 100,000 over that at 10,000", each_of_many / each, 1.5);
    run.limit("allocations after the first frame", allocated, 0);
});

}  // namespace
}  // namespace footwork::bench
