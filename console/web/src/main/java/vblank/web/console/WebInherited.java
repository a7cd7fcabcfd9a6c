package vblank.web.console;

import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.Map;
import vblank.web.patch.Declares;
import vblank.web.patch.Substitutes;

/** Answers without reflection, from interfaces that the exporter adds to the classes which declare the methods. */
@Substitutes("vblank.cartridge.runtime.Inherited")
final class WebInherited {
    private final boolean hashCode;

    WebInherited(String method) {
        hashCode = method.equals("hashCode");
    }

    static boolean isJdk(Class<?> type) {
        return type.getName().startsWith("java.");
    }

    /** {@code Object}, some other class of the JDK, or the type itself if the method is not the JDK's. */
    Class<?> from(Class<?> type) {
        if (!hashCode && isJdk(type) && Collection.class.isAssignableFrom(type)) {
            return AbstractCollection.class;
        }
        if (!hashCode && isJdk(type) && Map.class.isAssignableFrom(type)) {
            return AbstractMap.class;
        }
        if (!hashCode) {
            return Declares.ToString.class.isAssignableFrom(type) ? type : Object.class;
        }
        if (Declares.OwnHashCode.class.isAssignableFrom(type)) {
            return type;
        }
        return Declares.JdkHashCode.class.isAssignableFrom(type) ? String.class : Object.class;
    }
}
