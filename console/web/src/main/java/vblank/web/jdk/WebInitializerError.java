package vblank.web.jdk;

import vblank.web.patch.Substitutes;

/** TeaVM lets an initialiser's exception out as it is. The machine only asks whether a fault is one of these. */
@Substitutes("java.lang.ExceptionInInitializerError")
class WebInitializerError extends LinkageError {}
