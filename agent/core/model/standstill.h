// Lets a look at many elements share its work between them.
#pragma once

#include "core/api.h"

#include <unordered_map>

namespace qtpw {

// Lives for as long as a stretch of code only looks, so that nothing in the app changes.
class QTPW_API Standstill {
public:
    Standstill();
    ~Standstill();
    Q_DISABLE_COPY(Standstill)

    // A number that no other standstill has; 0 while there is none.
    static quint64 current();
};

// Keeps what has been worked out about objects during a standstill, and nothing at other times.
template <class Object, class Value>
class Memo {
public:
    explicit Memo(Value (*compute)(const Object *)) : compute_(compute) {}

    Value operator()(const Object *object) {
        const quint64 current = Standstill::current();
        if (!current)
            return compute_(object);
        if (standstill_ != current) {
            standstill_ = current;
            values_.clear();
        }
        const auto known = values_.find(object);
        return known != values_.end() ? known->second : values_.emplace(object, compute_(object)).first->second;
    }

private:
    Value (*const compute_)(const Object *);
    std::unordered_map<const Object *, Value> values_;
    quint64 standstill_ = 0;
};

} // namespace qtpw
