<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/twenty48/Twenty48">
    <file>base/game-progress-view.ui</file>
    <file>base/game-score-card.ui</file>
    <file>dialogs/game-about-dialog.ui</file>
    <file>dialogs/game-help-dialog.ui</file>
    <file>dialogs/game-preferences-dialog.ui</file>
    <file>editor/game-editor-dialog.ui</file>
    <file>learn/course.ui</file>
    <file>learn/game-exercise-page.ui</file>
    <file>learn/game-learn-page.ui</file>
    <file>learn/game-learn-row.ui</file>
    <file>library/game-habit-row.ui</file>
    <file>library/game-library-page.ui</file>
    <file>library/game-statistics-view.ui</file>
    <file>review/game-review-page.ui</file>
    <file>review/game-timeline.ui</file>
    <file>style/controls.css</file>
    <file>style/dark-contrast.css</file>
    <file>style/dark-tiles.css</file>
    <file>style/dark.css</file>
    <file>style/light-contrast.css</file>
    <file>style/light-tiles.css</file>
    <file>style/light.css</file>
    <file>style/outlines.css</file>
    <file>style/reset.css</file>
    <file>style/style.css</file>
    <file>window/game-ending.ui</file>
    <file>window/game-message-view.ui</file>
    <file>window/game-quit-question.ui</file>
    <file>window/game-status-view.ui</file>
    <file>window/game-window.ui</file>
  </gresource>
  <!-- GtkApplication adds these to the icon theme, so they need no installing. -->
  <gresource prefix="/org/twenty48/Twenty48/icons/scalable">
    <file alias="actions/game-delete-symbolic.svg">icons/game-delete-symbolic.svg</file>
    <file alias="actions/game-done-symbolic.svg">icons/game-done-symbolic.svg</file>
    <file alias="actions/game-down-symbolic.svg">icons/game-down-symbolic.svg</file>
    <file alias="actions/game-erase-symbolic.svg">icons/game-erase-symbolic.svg</file>
    <file alias="actions/game-first-symbolic.svg">icons/game-first-symbolic.svg</file>
    <file alias="actions/game-hint-symbolic.svg">icons/game-hint-symbolic.svg</file>
    <file alias="actions/game-last-symbolic.svg">icons/game-last-symbolic.svg</file>
    <file alias="actions/game-left-symbolic.svg">icons/game-left-symbolic.svg</file>
    <file alias="actions/game-more-symbolic.svg">icons/game-more-symbolic.svg</file>
    <file alias="actions/game-new-symbolic.svg">icons/game-new-symbolic.svg</file>
    <file alias="actions/game-pause-symbolic.svg">icons/game-pause-symbolic.svg</file>
    <file alias="actions/game-play-symbolic.svg">icons/game-play-symbolic.svg</file>
    <file alias="actions/game-redo-symbolic.svg">icons/game-redo-symbolic.svg</file>
    <file alias="actions/game-right-symbolic.svg">icons/game-right-symbolic.svg</file>
    <file alias="actions/game-undo-symbolic.svg">icons/game-undo-symbolic.svg</file>
    <file alias="actions/game-up-symbolic.svg">icons/game-up-symbolic.svg</file>
    <file alias="apps/org.twenty48.Twenty48.svg">icons/org.twenty48.Twenty48.svg</file>
  </gresource>
  <!-- The first SVG costs GTK 4.8 a sixth of the start-up and of the memory, so the main window's
       icons come as PNG too. build-aux/render-icons makes them. -->
  <gresource prefix="/org/twenty48/Twenty48/icons">
    <file alias="16x16/actions/game-hint-symbolic.symbolic.png">icons/rendered/game-hint-symbolic.png</file>
    <file alias="16x16/actions/game-more-symbolic.symbolic.png">icons/rendered/game-more-symbolic.png</file>
    <file alias="16x16/actions/game-new-symbolic.symbolic.png">icons/rendered/game-new-symbolic.png</file>
    <file alias="16x16/actions/game-redo-symbolic.symbolic.png">icons/rendered/game-redo-symbolic.png</file>
    <file alias="16x16/actions/game-undo-symbolic.symbolic.png">icons/rendered/game-undo-symbolic.png</file>
    <file alias="32x32/actions/game-down-symbolic.symbolic.png">icons/rendered/game-down-symbolic.png</file>
    <file alias="32x32/actions/game-left-symbolic.symbolic.png">icons/rendered/game-left-symbolic.png</file>
    <file alias="32x32/actions/game-right-symbolic.symbolic.png">icons/rendered/game-right-symbolic.png</file>
    <file alias="32x32/actions/game-up-symbolic.symbolic.png">icons/rendered/game-up-symbolic.png</file>
    <file alias="48x48/apps/org.twenty48.Twenty48.png">icons/rendered/org.twenty48.Twenty48.png</file>
  </gresource>
</gresources>
