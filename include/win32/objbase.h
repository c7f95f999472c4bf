/* COM's macros and IUnknown. */
#include <windows.h>

#include "../unknwn.h"
