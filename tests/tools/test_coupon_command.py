"""`seqboard coupon`, with a builder who answers from what a simulated coupon shows."""

import queue
import re

import pytest

from seqboard_fw.hardware.coupon import FAR_PAD, NEAR_PAD
from seqboard_fw.ui.keys import FIRST_BUTTON
from seqboard_sim.circuit import key_named


@pytest.fixture
def coupon(make_board):
    return make_board("coupon")


@pytest.fixture
def build(command, coupon, monkeypatch):
    """The command asks on its own thread; the builder acts on the board's."""

    def run(hand_pf=0.7, finger_pf=2.7, slips=()):
        questions, answers, slips = queue.Queue(), queue.Queue(), list(slips)

        def ask(question):
            questions.put(question)
            return answers.get()

        def builder():
            if questions.empty():
                return
            question = questions.get()
            coupon.circuit.set_finger(FIRST_BUTTON + NEAR_PAD, hand_pf * ("flat hand" in question))
            coupon.circuit.set_finger(FIRST_BUTTON + FAR_PAD, finger_pf * ("finger" in question))
            if "How many" in question and slips:
                answers.put(slips.pop())
            else:
                coupon.wait(3000 if "How many" in question else 100)
                answers.put(f" {sum(map(any, coupon.leds()))} ")

        monkeypatch.setattr("builtins.input", ask)
        return command(coupon, "coupon", meanwhile=builder)

    return run


def test_the_thresholds_that_it_prints_tell_the_finger_from_the_hand(build, coupon, board):
    status, out, _ = build()
    assert status == 0
    assert "right way round" in out
    assert coupon.screen()[0] == "SEQUENCE"
    assert board.send(re.search(r"seqboard (config .*)", out)[1])["ok"]
    for cell, picofarads, is_a_touch in (("a5", 0.9, False), ("j5", 2.7, True)):
        before = board.screen()
        for down in (picofarads, 0):
            board.circuit.set_finger(key_named(cell), down)
            board.wait(200)
        assert (board.screen() != before) == is_a_touch


@pytest.mark.parametrize(("hand_pf", "finger_pf"), [(1.1, 1.3), (0, 0)])
def test_a_finger_that_does_not_stand_out_gives_no_thresholds(build, hand_pf, finger_pf):
    status, out, err = build(hand_pf, finger_pf)
    assert (status, "config" in out) == (1, False)
    assert "thinner film" in err


@pytest.mark.parametrize(("working", "cause"), [(0, "turned round"), (3, "cells 3 and 6")])
def test_a_broken_chain_is_traced(build, coupon, working, cause):
    coupon.circuit.leds.length = working
    status, _, err = build()
    assert status == 1
    assert cause in err


def test_a_silent_touch_chip_is_named(build, coupon):
    coupon.fault("buttons", "dead")
    assert "U1100" in build().err


def test_a_slip_is_asked_about_again(build):
    status, out, _ = build(slips=["10", "all", ""])
    assert (status, out.count("Type a number")) == (0, 3)


def test_it_needs_someone_to_answer(command, coupon, monkeypatch):
    def nobody(_):
        raise EOFError

    monkeypatch.setattr("builtins.input", nobody)
    assert "terminal" in command(coupon, "coupon").err


def test_the_pcb_is_no_coupon(command, board):
    assert "seqboard doctor" in command(board, "coupon").err
