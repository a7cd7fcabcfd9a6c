package vblank.cartridge.backport;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;

/** A list from its last item to its first. A change to either shows in the other. */
final class ReversedList<T> extends AbstractList<T> {
    private final List<T> list;

    ReversedList(List<T> list) {
        this.list = list;
    }

    private int mirror(int index, int size) {
        return size - 1 - Objects.checkIndex(index, size);
    }

    @Override
    public int size() {
        return list.size();
    }

    @Override
    public T get(int index) {
        return list.get(mirror(index, size()));
    }

    @Override
    public T set(int index, T item) {
        return list.set(mirror(index, size()), item);
    }

    @Override
    public void add(int index, T item) {
        list.add(mirror(index, size() + 1), item);
    }

    @Override
    public T remove(int index) {
        return list.remove(mirror(index, size()));
    }
}
