// Finds in a DLL that MSVC built what GCC's name for it stands for, so that each symbol is spelled once.
#pragma once

#include <string>
#include <string_view>

namespace qtpw::os {

// It reads the names of vtables, of a class's members, of their instances for one nested struct, and plain ones.
// Of overloads it tells only those without parameters from the rest.
class MsvcName {
public:
    explicit MsvcName(std::string_view gcc) : rest_(gcc) {
        if (skip("_ZTV")) {
            start_ = "??_7" + word() + "@@6B";
        } else if (skip("_ZNK") || skip("_ZN")) {
            const std::string owner = word(), member = word();
            start_ = skip("INS_") ? "??$" + member + "@U" + word() + '@' + owner + "@@@" : '?' + member + '@';
            start_ += owner + "@@";
        } else {
            start_ = '?' + std::string(gcc) + "@@3";
        }
    }

    bool matches(std::string_view name) const {
        return name.substr(0, start_.size()) == start_ && (name.substr(name.size() - 2) == "XZ") == (rest_ == "Ev");
    }

private:
    bool skip(std::string_view text) {
        const bool there = rest_.substr(0, text.size()) == text;
        rest_.remove_prefix(there ? text.size() : 0);
        return there;
    }

    std::string word() {
        size_t digits = 0;
        const size_t length = std::stoul(std::string(rest_), &digits);
        const std::string text(rest_.substr(digits, length));
        rest_.remove_prefix(digits + length);
        return text;
    }

    std::string_view rest_;
    std::string start_;
};

} // namespace qtpw::os
