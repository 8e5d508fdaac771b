#include "core/model/standstill.h"

namespace qtpw {
namespace {

int openStandstills = 0;
quint64 lastStandstill = 0;

} // namespace

Standstill::Standstill() {
    lastStandstill += openStandstills++ == 0;
}

Standstill::~Standstill() {
    --openStandstills;
}

quint64 Standstill::current() {
    return openStandstills ? lastStandstill : 0;
}

} // namespace qtpw
