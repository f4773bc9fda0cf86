use std::time::Duration;

use rules::*;

use crate::table::{Table, saved_and_resumed};

pub struct Studio {
    pub show: Show,
    pub table: Table,
}

impl Studio {
    pub fn of(mode: Mode) -> Studio {
        Studio::at(Table::of(mode))
    }

    pub fn at(table: Table) -> Studio {
        let show = Show::new(table.game.clone(), Moment::ZERO);
        Studio { show, table }
    }

    pub fn attempt(&mut self, cue: Cue) -> Result<(), Refusal> {
        let turn = self.show.game().turn();
        self.show = self
            .show
            .cue(turn, cue, self.table.now, &mut self.table.rng)?;
        Ok(())
    }

    pub fn cue(&mut self, cue: Cue) -> &mut Studio {
        assert_eq!(self.attempt(cue), Ok(()), "{cue:?}");
        self
    }

    fn answer(&self, rightly: bool) -> Action {
        let question = &self.show.game().card().question;
        let letter = question
            .letters()
            .find(|&one| (one == question.answer) == rightly);
        Action::Answer {
            letter: letter.expect("a letter"),
        }
    }

    pub fn give(&mut self, rightly: bool) -> &mut Studio {
        self.cue(Cue::Play(self.answer(rightly)))
    }

    /// The beat and the question's number after so long.
    pub fn after(&mut self, milliseconds: u64) -> (Beat, usize) {
        self.table.wait(milliseconds);
        if let Some(show) = self.show.wake(self.table.now, &mut self.table.rng) {
            self.show = show;
        }
        (self.show.beat(), self.show.game().reached())
    }
}

#[test]
fn a_brisk_verdict_gives_way_by_itself() {
    let mut studio = Studio::of(Mode::Contrarreloj);
    assert_eq!(studio.give(true).after(1999), (Beat::Verdict, 1));
    assert_eq!(
        studio.show.next_wake(studio.table.now),
        Some(Duration::from_secs(2))
    );
    assert_eq!(studio.after(1), (Beat::Question, 2));
    assert_eq!(studio.give(false).after(2999), (Beat::Verdict, 2));
    assert_eq!(studio.after(1), (Beat::Over, 2));
    assert_eq!(studio.show.next_wake(studio.table.now), None);
}

#[test]
fn the_suspense_looks_the_same_for_a_right_answer_as_for_a_wrong_one() {
    for rightly in [true, false] {
        let mut studio = Studio::of(Mode::Escalera);
        let before = studio.show.view(Moment::ZERO);
        assert_eq!(studio.give(rightly).after(549), (Beat::Suspense, 1));
        let mut view = studio.show.view(Moment::ZERO);
        let lit = view
            .board
            .answers
            .iter_mut()
            .find(|one| one.state == AnswerState::Chosen);
        lit.unwrap().state = AnswerState::Open;
        assert_eq!(view, before);
        assert_eq!(studio.after(1), (Beat::Verdict, 1));
        assert_eq!(studio.after(60_000), (Beat::Verdict, 1));
    }
}

#[test]
fn a_second_skip_does_not_take_the_explanation_away() {
    let mut studio = Studio::of(Mode::Escalera);
    studio.give(true).cue(Cue::Skip);
    assert_eq!(studio.attempt(Cue::Skip), Err(Refusal::NothingToSkip));
    assert_eq!(
        studio.cue(Cue::Play(Action::Continue)).after(0),
        (Beat::Question, 2)
    );
}

#[test]
fn no_question_comes_behind_a_dialog() {
    let mut studio = Studio::of(Mode::Contrarreloj);
    assert_eq!(
        studio.give(true).cue(Cue::Hold).after(3000),
        (Beat::Verdict, 1)
    );
    assert_eq!(studio.cue(Cue::Release).after(2000), (Beat::Question, 2));
    studio.give(true).cue(Cue::Hold).after(3000);
    assert_eq!(
        studio.cue(Cue::Play(Action::Abandon)).after(0),
        (Beat::Over, 2)
    );
}

#[test]
fn a_dialog_does_not_stop_the_clock() {
    let mut studio = Studio::of(Mode::Contrarreloj);
    assert_eq!(studio.cue(Cue::Hold).after(17_000), (Beat::Verdict, 1));
    assert_eq!(studio.after(3000), (Beat::Over, 1));
}

#[test]
fn a_program_that_plays_unstaged_goes_on_in_its_own_time() {
    let mut studio = Studio::of(Mode::Contrarreloj);
    let answer = studio.cue(Cue::Release).answer(true);
    studio.show = studio
        .show
        .play(1, answer, Moment::ZERO, &mut studio.table.rng)
        .unwrap();
    assert_eq!(studio.after(60_000), (Beat::Verdict, 1));
}

#[test]
fn only_an_unranked_game_pauses_and_its_clock_then_outlasts_a_restart() {
    assert_eq!(
        Studio::of(Mode::Contrarreloj).attempt(Cue::Pause),
        Err(Refusal::NoPause)
    );

    let mut studio = Studio::of(Mode::Contrarreloj);
    let setup = Setup {
        mode: Mode::Personalizada,
        ..studio.show.game().setup().clone()
    };
    studio.show = Show::new(Game::new(setup, Moment::ZERO), Moment::ZERO);
    studio.cue(Cue::Play(Action::Shown)).after(5000);
    assert_eq!(studio.cue(Cue::Pause).after(600_000), (Beat::Question, 1));
    assert_eq!(
        studio.attempt(Cue::Play(studio.answer(true))),
        Err(Refusal::Paused)
    );

    studio.show = Show::new(saved_and_resumed(studio.show.game()), studio.table.now);
    assert_eq!(studio.cue(Cue::Resume).after(9999), (Beat::Question, 1));
    assert_eq!(studio.after(1), (Beat::Verdict, 1));
}
