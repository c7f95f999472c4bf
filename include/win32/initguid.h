/* DEFINE_GUID always defines its GUID here, so there is nothing to switch on. */
