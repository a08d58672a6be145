// Under Wayland, Qt gives a window its title bar only if EGL can be initialised, though it then draws without EGL.
// The real EGL fails where there is no graphics driver, and elsewhere loads one that may not fit the archive's
// libraries. So the archive's window is linked to these functions, which answer the questions that Qt asks at its
// start.

extern "C" {

void* eglGetPlatformDisplay(unsigned /*platform*/, void* waylandDisplay, const void* /*attributes*/)
{
    return waylandDisplay;
}

const char* eglQueryString(void* /*display*/, int /*name*/)
{
    return "";
}

unsigned eglInitialize(void* /*display*/, int* /*major*/, int* /*minor*/)
{
    return 1;
}

unsigned eglTerminate(void* /*display*/)
{
    return 1;
}
}
