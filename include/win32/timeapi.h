/* The multimedia clock, under its newer name. */
#include "mmsystem.h"
