import { expect, it } from 'vitest';
import { hostClass } from '../support/class.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';

const { url } = await serveKnownDeals();

inChromium('a Java puzzle in a class', (open) => {
  it('says what its verdicts rest on, and the host accepts an answer that was not recognised', async () => {
    const { host, code, hostKey } = await hostClass(url, [{ puzzles: ['java-equals-either-way-round'] }]);
    const learner = await open(`${url}/c/${code}`);
    await learner.page.getByLabel('Your name or nickname').fill('Ada');
    await learner.click('Join');
    await learner.sees('The host starts the next round');
    host.room.send('start', { round: 0 });
    await learner.reaches({ stage: 'merge' });
    await learner.autoMerge();
    await learner.sees('Judged by stored test runs');
    await learner.resolve({ text: 'return java.util.Objects.equals(role, "editor");' });
    await learner.reaches({ stage: 'fix' });
    await learner.sees('It costs nothing');
    expect(await learner.textOf('.feedback')).not.toMatch(/FAIL|fails|✗/);

    const teacher = await open(`${url}/host/${code}#${hostKey}`);
    await teacher.click('End round and debrief');
    await teacher.sees('? Not recognised');
    await teacher.click('Accept as right');
    await teacher.sees('Accepted by the host');
    await host.until(() => host.console.learners[0].score > 0);
  });
});
