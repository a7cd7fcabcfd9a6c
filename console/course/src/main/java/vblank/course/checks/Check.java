package vblank.course.checks;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a method of an exercise's class {@code Checks}. It takes an {@link Answer}, and fails by throwing. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Check {
    /** What is true of a right answer. Students read it. */
    String value();

    /** A rule earns nothing, and an answer that breaks it scores 0. */
    boolean rule() default false;
}
