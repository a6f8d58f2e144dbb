// What every other module stands on: memory, errors, names, math, random numbers, tasks and reflection.
#ifndef CAIRN_BASE_H
#define CAIRN_BASE_H

#include <cairn/base/declare.h>
#include <cairn/base/math.h>
#include <cairn/base/memory.h>
#include <cairn/base/name.h>
#include <cairn/base/orientation.h>
#include <cairn/base/random.h>
#include <cairn/base/reflect.h>
#include <cairn/base/report.h>
#include <cairn/base/tasks.h>
#include <cairn/base/version.h>

#endif
