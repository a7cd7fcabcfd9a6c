package vblank.web.patch;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a class that takes the place and the name of another. A member that it lacks is refused when a page is built. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Substitutes {
    /** The other class's binary name. */
    String value();
}
