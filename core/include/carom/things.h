#pragma once

// level.h, with the plain names of all that release 1.1 has added to it.

#include <carom/level.h>

namespace carom {

using since_1_1::Mover;
using since_1_1::MoverTrigger;
using since_1_1::Physics;

} // namespace carom
