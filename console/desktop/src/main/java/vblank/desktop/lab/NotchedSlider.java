package vblank.desktop.lab;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.JSlider;

/** A slider over whole notches that reports only what the user does, and leaves the keys with the game when dragged. */
public final class NotchedSlider extends JSlider {
    private final int width;
    private boolean following;
    private int reported;

    public NotchedSlider(String name, String tip, int count, int width, IntConsumer moved) {
        super(0, count - 1, 0);
        setName(name);
        setToolTipText(tip);
        getAccessibleContext().setAccessibleName(tip);
        setRequestFocusEnabled(false);
        this.width = width;
        addChangeListener(event -> {
            boolean fresh = getValue() != reported;
            reported = getValue();
            if (fresh && !following) {
                moved.accept(reported);
            }
        });
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(UIScale.scale(width), super.getPreferredSize().height);
    }

    /** The place of the nearest of some rising values. */
    static int nearest(List<? extends Number> values, double value) {
        int place = 0;
        while (place + 1 < values.size()
                && values.get(place + 1).doubleValue() - value
                        < value - values.get(place).doubleValue()) {
            place++;
        }
        return place;
    }

    /** Shows a value that was changed elsewhere. */
    public void follow(int notch) {
        if (!getValueIsAdjusting()) {
            following = true;
            setValue(notch);
            following = false;
        }
    }
}
