// Writes the module's type annotations for the Lua language server, from the functions' own C++ types.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace footwork::lua {

/// One of a Function's `parameters`, counted from 0; and all of them with commas between.
std::string parameter_name(std::string_view parameters, int number);
std::string parameter_list(std::string_view parameters);

class Annotations {
public:
    /// The text of the whole file.
    static std::string write();

    /// What a Function's `describe` calls, in order. A target takes two parameters.
    void parameter(std::string type, bool optional = false) {
        parameters_.push_back({std::move(type), optional});
    }
    void target() { target_ = static_cast<int>(parameters_.size()); }
    void result(std::string type, std::string_view name = {});

    /// Whether the type being described is read from Lua, where any field may be left out.
    bool input = false;

    /// These define a type once, and return its name. `fields` is called to add the fields.
    std::string alias(std::string_view name, const std::string& type);
    std::string record(std::string_view name, std::string (*fields)(Annotations&));
    std::string field(std::string_view name, const std::string& type) const;

private:
    struct Parameter {
        std::string type;
        bool optional;
    };
    struct Definition {
        std::string text{};
        bool as_input = false;
    };

    std::string function(const struct Function& function);

    std::map<std::string, Definition> types_;
    std::vector<Parameter> parameters_;
    std::string results_;
    std::string result_types_;
    int target_ = -1;
};

}  // namespace footwork::lua
