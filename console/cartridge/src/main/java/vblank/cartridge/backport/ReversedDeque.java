package vblank.cartridge.backport;

import java.util.AbstractQueue;
import java.util.Deque;
import java.util.Iterator;

/** A deque with its two ends exchanged. A change to either shows in the other. */
final class ReversedDeque<T> extends AbstractQueue<T> implements Deque<T> {
    private final Deque<T> deque;

    ReversedDeque(Deque<T> deque) {
        this.deque = deque;
    }

    @Override
    public int size() {
        return deque.size();
    }

    @Override
    public Iterator<T> iterator() {
        return deque.descendingIterator();
    }

    @Override
    public Iterator<T> descendingIterator() {
        return deque.iterator();
    }

    @Override
    public void addFirst(T item) {
        deque.addLast(item);
    }

    @Override
    public boolean offerFirst(T item) {
        return deque.offerLast(item);
    }

    @Override
    public T removeFirst() {
        return deque.removeLast();
    }

    @Override
    public T pollFirst() {
        return deque.pollLast();
    }

    @Override
    public T getFirst() {
        return deque.getLast();
    }

    @Override
    public T peekFirst() {
        return deque.peekLast();
    }

    @Override
    public boolean removeFirstOccurrence(Object item) {
        return deque.removeLastOccurrence(item);
    }

    @Override
    public void addLast(T item) {
        deque.addFirst(item);
    }

    @Override
    public boolean offerLast(T item) {
        return deque.offerFirst(item);
    }

    @Override
    public T removeLast() {
        return deque.removeFirst();
    }

    @Override
    public T pollLast() {
        return deque.pollFirst();
    }

    @Override
    public T getLast() {
        return deque.getFirst();
    }

    @Override
    public T peekLast() {
        return deque.peekFirst();
    }

    @Override
    public boolean removeLastOccurrence(Object item) {
        return deque.removeFirstOccurrence(item);
    }

    @Override
    public boolean offer(T item) {
        return deque.offerFirst(item);
    }

    @Override
    public T poll() {
        return deque.pollLast();
    }

    @Override
    public T peek() {
        return deque.peekLast();
    }

    @Override
    public void push(T item) {
        deque.addLast(item);
    }

    @Override
    public T pop() {
        return deque.removeLast();
    }
}
