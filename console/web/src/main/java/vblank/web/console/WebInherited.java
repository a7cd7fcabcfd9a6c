package vblank.web.console;

import vblank.web.patch.Declares;
import vblank.web.patch.Substitutes;

/** Answers without reflection, from interfaces that the exporter adds to the classes which declare the methods. */
@Substitutes("vblank.cartridge.runtime.Inherited")
final class WebInherited {
    private final boolean hashCode;

    WebInherited(String method) {
        hashCode = method.equals("hashCode");
    }

    /** {@code Object}, some other class of the JDK, or the type itself if the method is not the JDK's. */
    Class<?> from(Class<?> type) {
        if (!hashCode) {
            return Declares.ToString.class.isAssignableFrom(type) ? type : Object.class;
        }
        if (Declares.OwnHashCode.class.isAssignableFrom(type)) {
            return type;
        }
        return Declares.JdkHashCode.class.isAssignableFrom(type) ? String.class : Object.class;
    }
}
