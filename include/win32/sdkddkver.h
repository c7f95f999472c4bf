/* Visual Studio's new projects include this to choose a version of Windows. There is only one here. */
