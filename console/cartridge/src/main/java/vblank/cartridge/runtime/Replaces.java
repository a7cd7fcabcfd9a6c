package vblank.cartridge.runtime;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that is called in place of a JDK method with the same parameters. For an instance method, the
 * receiver comes first.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Replaces {
    /** The classes whose method is replaced, with their subtypes. */
    Class<?>[] value();

    /** The JDK method's name, where it differs from the marked method's. */
    String name() default "";
}
