package vblank.web.jdk;

import java.util.ArrayDeque;
import vblank.web.patch.Substitutes;

/** A page has one thread, but an iterator still has to survive changes, so it walks a copy. */
@Substitutes("java.util.concurrent.ConcurrentLinkedQueue")
class WebConcurrentQueue<E> extends ArrayDeque<E> {
    WebConcurrentQueue() {}
}
