package vblank.games.slapring.rules;

import vblank.kit.BufferedValue;

/** The state that comedians share: whether one has been slapped. His neighbour writes it, and he reads it. */
sealed interface Cheek {
    /** What the owner feels if he updates now. */
    Prop felt();

    void slap(Prop prop);

    void ownerUpdated();

    /** A slap is felt at once: in this beat if the owner has yet to update, and otherwise in the next. */
    final class OneFlag implements Cheek {
        private Prop flag = Prop.NONE;

        @Override
        public Prop felt() {
            return flag;
        }

        @Override
        public void slap(Prop prop) {
            flag = prop;
        }

        @Override
        public void ownerUpdated() {
            flag = Prop.NONE;
        }
    }

    /** A slap goes into the next flag, and nobody feels it until all have updated and the flags are swapped. */
    record TwoFlags(BufferedValue<Prop> flags) implements Cheek {
        @Override
        public Prop felt() {
            return flags.current();
        }

        @Override
        public void slap(Prop prop) {
            flags.set(prop);
        }

        @Override
        public void ownerUpdated() {
            // The swap clears a signal.
        }
    }
}
