// Rollback netplay in one process. Two peers hear each other's inputs some ticks late. Each guesses that
// the other kept doing the same, and when the guess turns out wrong, goes back and plays those ticks again.
#include <array>
#include <cstdio>
#include <deque>
#include <footwork/world.hpp>
#include <vector>

namespace fw = footwork;

namespace {

using Inputs = std::array<fw::Dir, 2>;

// All that the game is. It is a value, so a snapshot is a copy.
struct Game {
    fw::World world;
    std::array<fw::BodyId, 2> players;
    std::array<int, 2> coins{};

    Game() {
        const int z = world.add_level(6, 4);
        for (int i = 0; i < 2; ++i) {
            players[i] =
                world.add_body({.at = {40 + 90 * i, 50, z}, .width = 24, .height = 24, .dense = true});
        }
        for (int i = 0; i < 10; ++i) drop_coin();
    }

    void drop_coin() {
        world.add_body(
            {.at = {world.random().below(184), world.random().below(120), 0}, .width = 8, .height = 8});
    }

    void tick(const Inputs& inputs) {
        for (int i = 0; i < 2; ++i) {
            const fw::MoveResult result = world.slide(players[i], fw::toward(inputs[i], 2.6));
            for (const fw::Event& event : result.events) {
                if (event.kind != fw::EventKind::crossed) continue;
                world.remove_body(*event.other.body());
                drop_coin();
                ++coins[i];
            }
        }
    }

    // This list gives the game its hash, first_difference and saves.
    static void fields(auto& self, auto& field) {
        field("world", self.world);
        field("players", self.players);
        field("coins", self.coins);
    }
};

class Peer {
public:
    explicit Peer(int player) : self_(player), other_(1 - player) {}

    // Plays the next tick at once, with a guess at the other's input.
    void play(fw::Dir input) {
        Inputs& inputs = unconfirmed_.emplace_back();
        inputs[self_] = input;
        inputs[other_] = last_heard_;
        shown.tick(inputs);
    }

    // Takes the other's true input for the oldest tick that was guessed.
    void hear(fw::Dir input) {
        const bool guessed_wrong = input != last_heard_;
        last_heard_ = input;
        for (Inputs& inputs : unconfirmed_) inputs[other_] = input;
        confirmed_.tick(unconfirmed_.front());
        unconfirmed_.pop_front();
        if (!guessed_wrong) return;
        shown = confirmed_;  // the rollback
        for (const Inputs& inputs : unconfirmed_) shown.tick(inputs);
        ++rollbacks;
    }

    Game shown;
    int rollbacks = 0;

private:
    int self_;
    int other_;
    Game confirmed_;
    std::deque<Inputs> unconfirmed_;
    fw::Dir last_heard_ = fw::Dir::centre;
};

}  // namespace

int main() {
    constexpr int ticks = 1200;
    constexpr std::array delay{4, 9};  // the ticks that a message takes to reach each peer

    std::array peers{Peer(0), Peer(1)};
    std::vector<Inputs> sent;
    fw::Random hands(5);
    Inputs held{};
    for (int now = 0; now < ticks + delay[1]; ++now) {
        for (int i = 0; i < 2 && now < ticks; ++i) {
            if (hands.chance(0.08)) held[i] = fw::turn(fw::Dir::east, 45 * hands.below(8));
            peers[i].play(held[i]);
        }
        sent.push_back(held);
        for (int i = 0; i < 2; ++i) {
            const int sent_at = now - delay[i];
            if (sent_at >= 0 && sent_at < ticks) peers[i].hear(sent[sent_at][1 - i]);
        }
    }

    for (const Peer& peer : peers) {
        std::printf("%d rollbacks, coins %d to %d, hash %016llx\n", peer.rollbacks, peer.shown.coins[0],
                    peer.shown.coins[1], static_cast<unsigned long long>(fw::state_hash(peer.shown)));
    }
    if (const auto difference = fw::first_difference(peers[0].shown, peers[1].shown)) {
        std::printf("Out of step at %s\n", difference->c_str());
        return 1;
    }
    return 0;
}
