/* d3dx8.h has all the parts of D3DX 8. */
#include "d3dx8.h"
