/* Closes what d3d9begin.h opened. */
#ifdef __OBJC__
#pragma pop_macro("BOOL")
#endif
