package vblank.api;

/** The sound chip. */
public interface Audio {}
