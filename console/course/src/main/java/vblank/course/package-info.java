/**
 * The cartridges that lessons and exercises are made of. Their source is in the resource folder {@code vblank/course}, in
 * parts that each fit on a slide.
 */
package vblank.course;
