package vblank.cartridge.backport;

import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.ListIterator;

/** A set, or a map's values, from last to first. Items can be removed through it, but not added. */
final class ReversedSet<T> extends AbstractSet<T> {
    private final Collection<T> all;

    ReversedSet(Collection<T> all) {
        this.all = all;
    }

    @Override
    public int size() {
        return all.size();
    }

    @Override
    public Iterator<T> iterator() {
        ListIterator<T> copy = new ArrayList<>(all).listIterator(all.size());
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return copy.hasPrevious();
            }

            @Override
            public T next() {
                return copy.previous();
            }

            @Override
            public void remove() {
                copy.remove();
                Iterator<T> real = all.iterator();
                for (int i = 0; i <= copy.nextIndex(); i++) {
                    real.next();
                }
                real.remove();
            }
        };
    }
}
