package vblank.web.patch;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class whose public static methods become the methods of the same name and parameters in another class, whether
 * or not TeaVM has them. For an instance method, the receiver comes first. A patch that calls the very method that it
 * replaces gets TeaVM's version.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Patches {
    Class<?>[] value();

    /** For an interface, the class of TeaVM's that implements it and is to be patched instead. */
    String in() default "";
}
