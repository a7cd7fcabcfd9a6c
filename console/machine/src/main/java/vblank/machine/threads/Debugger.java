package vblank.machine.threads;

import java.lang.management.ManagementFactory;

/** Whether somebody may be stepping through a cartridge. */
public final class Debugger {
    private Debugger() {}

    public static boolean isPresent() {
        for (String option : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
            if (option.startsWith("-agentlib:jdwp") || option.startsWith("-Xrunjdwp")) {
                return true;
            }
        }
        return false;
    }
}
