// Calls and replaces the methods of Qt's private classes, under each compiler's rules.
#pragma once

#include "core/os/libraries.h"
#include "linked/linked.h"

#include <algorithm>
#include <cstring>

namespace qtpw::internals {

template <class Symbol = void *>
Symbol lookUp(const char *library, const char *name) {
#ifdef QTPW_LINKED
    if (void *found = linked::symbol(name))
        return reinterpret_cast<Symbol>(found);
#endif
    return reinterpret_cast<Symbol>(os::symbolInQt(library, name));
}

// A method is not everywhere a function with `this` first: MSVC returns a class in another way, and 32-bit Windows
// passes `this` in a register. But a pointer to a plain method does start with its address.
template <class Result = void, class... Args>
Result callMethod(void *method, const void *object, Args... args) {
    struct Any {};
    Result (Any::*pointer)(Args...) const = nullptr;
    std::memcpy(&pointer, &method, sizeof method);
    return (static_cast<const Any *>(object)->*pointer)(args...);
}

template <class Lambda, class Result, class... Args>
struct MethodOf {
    static inline Result (*function)(void *, Args...);
    Result call(Args... args) { return function(this, args...); }
};

template <class Lambda, class Result, class... Args>
void *methodOf(Result (*function)(void *, Args...)) {
    using Method = MethodOf<Lambda, Result, Args...>;
    Method::function = function;
    const auto pointer = &Method::call;
    void *address = nullptr;
    std::memcpy(&address, &pointer, sizeof address);
    return address;
}

// Makes a method of a lambda whose first parameter is the object.
template <class Lambda>
void *asMethod(Lambda lambda) {
    return methodOf<Lambda>(+lambda);
}

// A virtual method of a platform class, whose place in the table is found from the base class's exported one.
class Virtual {
public:
#ifdef _MSC_VER
    // A table's entries before its first method, how many of those its symbol takes in, and the destructors that lead
    // it.
    static constexpr int prefix = 1, prefixInSymbol = 0, destructors = 1;
#else
    static constexpr int prefix = 2, prefixInSymbol = 2, destructors = 2;
#endif
    static constexpr int tableSize = 64;

    // The linker merges methods with the same code, such as `return nullptr`. Where that leaves several places, only
    // the one that the caller knows will do.
    Virtual(const char *table, const char *method, int knownPlace = -1) : base_(lookUp("Gui", method)) {
        void **const entries = lookUp<void **>("Gui", table);
        void **const end = entries && base_ ? os::endOfTable(entries) : nullptr;
        if (!end)
            return;
        void **const first = entries + prefixInSymbol;
        if (prefix + (end - first) > tableSize)
            return;
        if (std::count(first, end, base_) == 1)
            slot_ = prefix + int(std::find(first, end, base_) - first);
        else if (knownPlace >= 0 && first + knownPlace < end && first[knownPlace] == base_)
            slot_ = prefix + knownPlace;
    }

    // The method that is declared so many places after this one: for a pure or a merged one.
    Virtual after(int places) const {
        Virtual other = *this;
        other.slot_ += slot_ < tableSize ? places : 0;
        return other;
    }

    void *of(void *object) const {
        return isFor(object) ? in(object) : nullptr;
    }
    // Its place in the table of an object that `of` has found it in.
    void *&in(void *object) const {
        return tableOf(object)[slot_ - prefix];
    }

    // Calls one that takes nothing and returns a pointer.
    void *call(void *object) const {
        return isFor(object) ? callMethod<void *>(of(object), object) : nullptr;
    }

    // Gives the object a copy of its table, with this method replaced; by the base class's where none is given.
    bool replace(void *object, void *method = nullptr) const {
        if (!isFor(object))
            return false;
        void **copy = new void *[tableSize];
        std::copy_n(tableOf(object) - prefix, tableSize, copy);
        copy[slot_] = method ? method : base_;
        tableOf(object) = copy + prefix;
        return true;
    }

    // A deleting destructor that first runs a lambda, which must give the object its own table back.
    template <class Lambda>
    static void *destructor(Lambda first) {
        static void (*const restore)(void *) = first;
#ifdef _MSC_VER
        return asMethod([](void *dying, unsigned flags) {
            restore(dying);
            return callMethod<void *>(tableOf(dying)[0], dying, flags);
        });
#else
        return asMethod([](void *dying) {
            restore(dying);
            callMethod(tableOf(dying)[1], dying);
        });
#endif
    }

    static void **&tableOf(void *object) {
        return *static_cast<void ***>(object);
    }

private:
    bool isFor(void *object) const {
        return object && slot_ < tableSize;
    }

    void *base_;
    int slot_ = tableSize;
};

} // namespace qtpw::internals
