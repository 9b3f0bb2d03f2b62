import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { DESKTOP, expect, expectAccessible, PHONE, test } from '../support/fixtures';
import { button, dialogButton, textbox } from '../support/office';
import { createTeam, drag } from './team';

const dialog = (page: Page) => page.getByRole('dialog');

async function fill(page: Page, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await textbox(page, name).fill(value);
}

async function submit(page: Page, name: string) {
  await dialogButton(page, name).click();
  await expect(dialog(page)).toBeHidden();
}

test('a shift is planned, clocked with a break, corrected and exported', async ({
  server,
  openPage,
}) => {
  const team = await createTeam(server);
  // The browser's own zone must not matter.
  const office = await openPage({
    user: team.manager,
    viewport: DESKTOP,
    timezoneId: 'America/New_York',
  });

  // The Sunday is the last day of May.
  await office.goto('/backend#/shifts?week=2026-05-31');
  await button(office, 'Schicht planen: Nora Normal, So., 31.05.').click();
  await fill(office, { Beginn: '18', Ende: '2', Pause: '30' });
  await submit(office, 'Speichern');
  await expect(office.getByRole('rowheader', { name: /Nora Normal/ })).toContainText(
    '7:30 von 32:00 Std.',
  );

  await office.goto('/backend#/team');
  const member = office.getByRole('listitem').filter({ hasText: 'Nora Normal' });
  await member.getByRole('button', { name: 'Link erstellen' }).click();
  const link = await textbox(office, 'Link zur Stempeluhr').inputValue();
  await submit(office, 'Fertig');

  const phone = await openPage({ viewport: PHONE });
  await phone.goto(link);
  await button(phone, 'Kommen').click();
  await button(phone, 'Pause').click();
  await expect(phone.getByText('In der Pause')).toBeVisible();
  await expect(phone).toHaveURL(/\/screen\/clock$/);
  await phone.reload();
  await button(phone, 'Weiter').click();
  await expect(phone.getByText('Eingestempelt')).toBeVisible();
  await expectAccessible(phone);
  await office.goto('/backend#/time-sheets');
  await expect(office.getByRole('region', { name: 'Jetzt im Dienst' })).toContainText(
    'Nora Normal',
  );
  await button(phone, 'Gehen').click();
  await expect(phone.getByText(/^Erfasst:/)).toBeVisible();

  const [clocked] = await server.api.get<{ day: string }[]>(
    `/working-activities?user=${team.employee.id}`,
  );
  await office.goto(`/backend#/time-sheets/${team.employee.id}?month=${clocked!.day.slice(0, 7)}`);
  await office
    .getByRole('button', { name: /^\d\d:\d\d–\d\d:\d\d$/ })
    .first()
    .click();
  await fill(office, {
    Tag: '31.5.2026',
    Beginn: '17:45',
    Ende: '02:00',
    'Pause 1: Beginn': '21:00',
    'Pause 1: Ende': '21:30',
  });
  await dialogButton(office, 'Speichern').click();
  await expect(dialog(office).getByRole('alert').first()).toContainText('Grund der Korrektur');
  await fill(office, { 'Grund der Korrektur': 'Handy war leer' });
  await submit(office, 'Speichern');

  await office.goto(`/backend#/time-sheets/${team.employee.id}?month=2026-05`);
  await expect(office.getByRole('row', { name: /31\.05\./ })).toContainText('5:45');
  await expect(office.getByRole('region', { name: 'Korrekturen' })).toContainText('Handy war leer');
  await expectAccessible(office);

  await office.getByRole('link', { name: 'Zurück: Arbeitszeiten' }).click();
  await expect(office.getByRole('row', { name: /Nora Normal/ })).toContainText('+0:15');
  await button(office, 'Monat abschließen').click();
  await submit(office, 'Abschließen');
  await expect(button(office, 'Wieder öffnen')).toBeVisible();
  await button(office, 'Exportieren').click();
  const download = office.waitForEvent('download');
  await office.getByRole('menuitem', { name: 'Summen je Person (CSV)' }).click();
  // Target, planned, worked, breaks, night, Sunday and holiday; the hours after midnight are June's.
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(
    '042;Nora Normal;05/2026;144,00;5,50;5,75;0,50;2,00;5,75;0,00;',
  );
});

test('leave is asked for and approved, and the balance falls', async ({ server, openPage }) => {
  const team = await createTeam(server);
  const phone = await openPage({ viewport: PHONE });
  await phone.goto(team.clockLink());
  await button(phone, 'Urlaub').click();
  const year = (await phone.getByRole('heading', { name: /^Urlaubstage/ }).innerText()).slice(-4);
  const balance = phone.getByRole('definition').first();
  await expect(balance).toHaveText('25');

  // Any two weeks of July hold ten working days and no holiday.
  await button(phone, 'Urlaub beantragen').click();
  await phone.getByLabel('Erster Tag').fill(`${year}-07-01`);
  await phone.getByLabel('Letzter Tag').fill(`${year}-07-14`);
  await submit(phone, 'Antrag senden');
  await expect(phone.getByRole('listitem')).toContainText('10 Tage');
  await expect(balance).toHaveText('25');

  const office = await openPage({ user: team.manager, viewport: DESKTOP });
  await office.goto(`/backend#/leave?year=${year}`);
  const account = office.getByRole('row', { name: /Nora Normal/ });
  await expect(account).toContainText('25 Tage');
  await expectAccessible(office);
  await button(office, 'Genehmigen').click();
  await expect(account).toContainText('15 Tage');

  await phone.reload();
  await button(phone, 'Urlaub').click();
  await expect(balance).toHaveText('15');

  await server.api.delete(`/users/${team.employee.id}/time-clock-link`);
  await phone.reload();
  await expect(phone.getByRole('heading', { name: 'Dieser Link gilt nicht mehr' })).toBeVisible();
});

test('shifts and tasks are moved by mouse and by keyboard', async ({ server, openPage }) => {
  const { branch, employee, manager } = await createTeam(server);
  await server.api.post('/working-schedules', {
    user: employee.id,
    branch: branch.id,
    startsAt: '2026-06-08T09:00:00+02:00',
    endsAt: '2026-06-08T13:00:00+02:00',
  });
  const page = await openPage({ user: manager, viewport: DESKTOP });
  const shiftsOn = (day: string) =>
    page.getByRole('button', { name: `09:00–13:00, Nora Normal, ${day}` });
  const cell = (day: string) => button(page, `Schicht planen: Nora Normal, ${day}`);

  await page.goto('/backend#/shifts?week=2026-06-08');
  await drag(page, shiftsOn('Mo.'), cell('Di., 09.06.'));
  await expect(shiftsOn('Mo.')).toBeHidden();
  await page.keyboard.down('Alt');
  await drag(page, shiftsOn('Di.'), cell('Mi., 10.06.'));
  await page.keyboard.up('Alt');
  await shiftsOn('Mi.').press('Enter');
  await fill(page, { Tag: '9.6.2026' });
  await page.keyboard.press('Enter');
  await expect(shiftsOn('Di.')).toHaveCount(2);
  await expect(page.getByRole('region', { name: 'Hinweise' })).toContainText('Überschneidet sich');
  await expectAccessible(page);

  await button(page, 'Nächste Woche').click();
  await expect(cell('Di., 16.06.')).toBeAttached();
  await button(page, 'Vorwoche kopieren').click();
  await submit(page, 'Kopieren');
  await expect(shiftsOn('Di., 16.06.')).toHaveCount(2);

  await page.goto('/backend#/tasks');
  await button(page, 'Aufgabe anlegen').first().click();
  await fill(page, { Name: 'Fenster putzen' });
  await dialog(page).getByLabel('Zuständig').selectOption('Nora Normal');
  await submit(page, 'Speichern');
  const column = (name: string) => page.getByRole('region', { name });
  await drag(page, column('Offen').getByRole('listitem'), column('In Arbeit'));
  await expect(column('In Arbeit')).toContainText('Fenster putzen');
  await button(page, 'Aktionen: Fenster putzen').press('Enter');
  await page.getByRole('menuitem', { name: 'Nach „Erledigt“' }).press('Enter');
  await expect
    .poll(() => server.api.get(`/tasks?assignee=${employee.id}`))
    .toMatchObject([{ status: 'done' }]);
  await expectAccessible(page);
});
