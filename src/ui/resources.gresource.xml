<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/twenty48/Twenty48">
    <file>dark-contrast.css</file>
    <file>dark.css</file>
    <file>game-about-dialog.ui</file>
    <file>game-autoplay-bar.ui</file>
    <file>game-games-dialog.ui</file>
    <file>game-games-list.ui</file>
    <file>game-help-dialog.ui</file>
    <file>game-message-view.ui</file>
    <file>game-preferences-dialog.ui</file>
    <file>game-replay-view.ui</file>
    <file>game-review-dialog.ui</file>
    <file>game-save-banner.ui</file>
    <file>game-score-card.ui</file>
    <file>game-statistics-view.ui</file>
    <file>game-status-view.ui</file>
    <file>game-verdict-row.ui</file>
    <file>game-window.ui</file>
    <file>light-contrast.css</file>
    <file>light.css</file>
    <file>outlines.css</file>
    <file>style.css</file>
  </gresource>
  <!-- GtkApplication adds these to the icon theme, so they need no installing. -->
  <gresource prefix="/org/twenty48/Twenty48/icons/scalable">
    <file alias="actions/game-delete-symbolic.svg">icons/game-delete-symbolic.svg</file>
    <file alias="actions/game-down-symbolic.svg">icons/game-down-symbolic.svg</file>
    <file alias="actions/game-first-symbolic.svg">icons/game-first-symbolic.svg</file>
    <file alias="actions/game-hint-symbolic.svg">icons/game-hint-symbolic.svg</file>
    <file alias="actions/game-last-symbolic.svg">icons/game-last-symbolic.svg</file>
    <file alias="actions/game-left-symbolic.svg">icons/game-left-symbolic.svg</file>
    <file alias="actions/game-new-symbolic.svg">icons/game-new-symbolic.svg</file>
    <file alias="actions/game-pause-symbolic.svg">icons/game-pause-symbolic.svg</file>
    <file alias="actions/game-play-symbolic.svg">icons/game-play-symbolic.svg</file>
    <file alias="actions/game-redo-symbolic.svg">icons/game-redo-symbolic.svg</file>
    <file alias="actions/game-right-symbolic.svg">icons/game-right-symbolic.svg</file>
    <file alias="actions/game-undo-symbolic.svg">icons/game-undo-symbolic.svg</file>
    <file alias="actions/game-up-symbolic.svg">icons/game-up-symbolic.svg</file>
    <file alias="apps/org.twenty48.Twenty48.svg">icons/org.twenty48.Twenty48.svg</file>
  </gresource>
</gresources>
