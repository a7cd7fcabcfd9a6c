package vblank.web.jdk;

import java.util.ArrayList;
import vblank.web.patch.Instructions;
import vblank.web.patch.Patches;

/** The JDK's words for the mistakes that games make most. TeaVM has none, or others. */
final class MessagePatches {
    private MessagePatches() {}

    @Patches(ArrayList.class)
    @SuppressWarnings("NonApiType") // A patch names the very class that it changes.
    static final class OfArrayList {
        public static <E> E get(ArrayList<E> list, int index) {
            return list.get(checked(list, index));
        }

        public static <E> E set(ArrayList<E> list, int index, E element) {
            return list.set(checked(list, index), element);
        }

        public static <E> E remove(ArrayList<E> list, int index) {
            return list.remove(checked(list, index));
        }

        private static int checked(ArrayList<?> list, int index) {
            if (index < 0 || index >= list.size()) {
                throw new IndexOutOfBoundsException(Instructions.outOfBounds(index, list.size()));
            }
            return index;
        }
    }

    @Patches(Integer.class)
    static final class OfInteger {
        public static int parseInt(String text) {
            try {
                return Integer.parseInt(text);
            } catch (NumberFormatException e) {
                throw new NumberFormatException("For input string: \"" + text + "\"");
            }
        }
    }
}
