import type { Page } from '@playwright/test';
import type { Server } from '../support/server';

let teamCount = 0;

/** A branch of its own with a manager and one employee, so that no other test sees its hours. */
export async function createTeam(server: Server) {
  const identifier = `team-${++teamCount}`;
  const branch = await server.api.post('/branches', { identifier, name: `Lokal ${teamCount}` });
  const employee = await server.api.post('/users', {
    username: `nora-${teamCount}`,
    firstName: 'Nora',
    lastName: 'Normal',
    roles: ['ROLE_EMPLOYEE'],
    branches: [branch.id],
    personnelNumber: '042',
    weeklyHours: 40,
  });
  const username = String(employee.username);
  return {
    branch,
    employee,
    manager: server.createUser('ROLE_MANAGER', identifier),
    clockLink() {
      const token = server.run(['token', 'create', username, '--scope', 'time-tracking']);
      return `/screen/clock#user=${username}&token=${token}`;
    },
  };
}

/** Drags as a hand does, since a drag only begins after some movement. */
export async function drag(page: Page, from: ReturnType<Page['locator']>, to: typeof from) {
  await from.hover();
  await page.mouse.down();
  const box = (await to.boundingBox())!;
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 6 });
  await page.locator('[data-over]:is(td, section)').waitFor();
  await page.mouse.up();
  // dnd-kit swallows clicks until its own 50 ms timer has fired, and this one fires after it.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
}
