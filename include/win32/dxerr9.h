/* The older name of dxerr.h. */
#include "dxerr.h"
