// The text game of `footwork walk`: lines in, text out.
#pragma once

#include <footwork/rooms.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace footwork::scenes {

/// A player in a graph of rooms. It is a value, like the graph. Its output is safe to write to a terminal.
class RoomWalk {
public:
    /// Adds the survival rules if the graph lacks them, and describes the player's room.
    RoomWalk(RoomGraph graph, ThingId player);

    /// Starts one typed command. Walking takes time: tick until `busy` is false.
    void command(std::string_view line);
    void tick() { graph_.tick(); }
    /// Whether the player, or anyone in the player's party, is still doing something.
    bool busy() const;
    bool has_quit() const { return has_quit_; }
    /// The lines written since the last call.
    std::string take_output();

    /// Lets `look WORD` show a text in a room, for any of the keywords.
    void add_scenery(ThingId room, std::string_view keywords, std::string description);

    RoomGraph& graph() { return graph_; }
    const RoomGraph& graph() const { return graph_; }
    ThingId player() const { return player_; }

private:
    struct Verb;
    struct Scenery {
        ThingId room;
        std::string keywords;
        std::string description;
    };

    static const std::vector<Verb>& verbs();
    ThingId room() const { return graph_.location(player_); }
    void say(std::string_view line);
    void report(const RoomResult& result);
    ThingId find_within_reach(std::string_view words) const;

    // The commands. Each gets the verb and the rest of the line.
    void walk(std::string_view verb, std::string_view rest);
    void look(std::string_view verb, std::string_view rest);
    void list_exits(std::string_view verb, std::string_view rest);
    void work_door(std::string_view verb, std::string_view rest);
    void get(std::string_view verb, std::string_view rest);
    void drop(std::string_view verb, std::string_view rest);
    void inventory(std::string_view verb, std::string_view rest);
    void go_to(std::string_view verb, std::string_view rest);
    void track(std::string_view verb, std::string_view rest);
    void map(std::string_view verb, std::string_view rest);
    void sit(std::string_view verb, std::string_view rest);
    void stand(std::string_view verb, std::string_view rest);
    void wait(std::string_view verb, std::string_view rest);
    void status(std::string_view verb, std::string_view rest);
    void help(std::string_view verb, std::string_view rest);
    void quit(std::string_view verb, std::string_view rest);

    RoomGraph graph_;
    ThingId player_;
    std::vector<Scenery> scenery_;
    bool has_quit_ = false;
};

/// The room with that number, or none.
ThingId room_numbered(const RoomGraph& graph, std::int64_t number);

}  // namespace footwork::scenes
