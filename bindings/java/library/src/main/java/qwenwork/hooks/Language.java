package qwenwork.hooks;

/** The language of the answers to a failure. */
public enum Language {
  /** English. */
  ENGLISH,

  /** Simplified Chinese. */
  CHINESE
}
