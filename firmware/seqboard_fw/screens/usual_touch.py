"""The question that sets the touch thresholds back."""

from seqboard_fw.screens.app import App
from seqboard_fw.ui.dialogs import Question


def usual_touch_question(app: App) -> Question:
    act = app.session.settings.use_usual_touch
    return Question(app, "settings.touch", "settings.ask_usual", act)
