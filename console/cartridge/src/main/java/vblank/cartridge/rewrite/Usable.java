package vblank.cartridge.rewrite;

import java.util.ArrayList;
import java.util.List;

/** Answers for an editor what the check would: which of the JDK and the API a cartridge may use. Names are binary. */
public final class Usable {
    private Usable() {}

    public static List<String> jdkClasses() {
        List<String> names = new ArrayList<>();
        AllowList.classNames().forEach(names::add);
        return names;
    }

    public static boolean type(String name) {
        return Hierarchy.library(name.replace('.', '/'))
                .filter(AllowList::allows)
                .isPresent();
    }

    public static boolean member(String owner, String name, String descriptor) {
        return Hierarchy.library(owner.replace('.', '/'))
                .filter(type -> AllowList.allows(type, name, descriptor))
                .isPresent();
    }
}
