import { ClassPlan } from '@mergerace/shared/classroom/plan';
import { PATHS } from '../paths.ts';
import { YamlFile, yamlFilesIn } from './yaml-file.ts';

export function readClassPlans(): ClassPlan[] {
  return yamlFilesIn(PATHS.plans).map((path) => new YamlFile(path).read(ClassPlan, (plan) => plan));
}
