package vblank.web.jdk;

import java.util.ArrayDeque;
import vblank.web.patch.Substitutes;

/** For the machine's input. Its iterator does not survive changes, so a cartridge that uses it is refused. */
@Substitutes("java.util.concurrent.ConcurrentLinkedQueue")
class WebConcurrentQueue<E> extends ArrayDeque<E> {
    WebConcurrentQueue() {}
}
